package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/opponent"
)

func (e engine) yutThrow(arguments []string) (string, error) {
	throw, err := yutnori.ParseThrow(arguments[0])
	if err != nil {
		return "", err
	}
	p, err := e.position(arguments[1:])
	if err != nil {
		return "", err
	}
	next, err := p.Apply(yutnori.Move{Throw: throw})
	return next.String(), err
}

func (e engine) yutMoves(arguments []string) (string, error) {
	p, err := e.positionToMove(arguments)
	if err != nil {
		return "", err
	}
	var positions []string
	for _, move := range p.AppendMoves(nil) {
		positions = append(positions, yutvalue.After(&p, move).String())
	}
	slices.Sort(positions)
	return strings.Join(slices.Compact(positions), " | "), nil
}

func (e engine) yutRank(arguments []string) (string, error) {
	p, err := e.positionToMove(arguments)
	if err != nil {
		return "", err
	}
	candidates, err := coach.Rank(context.Background(), p)
	answers := make([]string, len(candidates))
	for i, candidate := range candidates {
		answers[i] = fmt.Sprintf("%.5f %v", candidate.Chance, candidate.After)
	}
	return strings.Join(answers, " | "), err
}

func (e engine) yutBest(arguments []string) (string, error) {
	level, err := yutnori.ParseLevel(arguments[0])
	if err != nil {
		return "", err
	}
	p, err := e.positionToMove(arguments[1:])
	if err != nil {
		return "", err
	}
	return yutvalue.After(&p, opponent.Choose(level, p, e.random)).String(), nil
}

func (e engine) yutValue(arguments []string) (string, error) {
	p, err := e.position(arguments)
	if err != nil {
		return "", err
	}
	chances := opponent.Value(p)
	words := make([]string, p.Sides)
	for seat := range words {
		words[seat] = strconv.FormatFloat(chances.Side[seat], 'f', 5, 64)
	}
	return strings.Join(words, " "), nil
}

func (e engine) position(words []string) (yutnori.Position, error) {
	return yutnori.ParsePosition(e.rules, strings.Join(words, " "))
}

func (e engine) positionToMove(words []string) (yutnori.Position, error) {
	p, err := e.position(words)
	switch {
	case err != nil:
		return p, err
	case p.Phase == yutnori.Won:
		return p, errors.New("the game is over")
	case p.Phase == yutnori.Throwing:
		return p, errors.New("a throw is owed, not a move")
	}
	return p, nil
}
