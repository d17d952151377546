package main

import (
	"fmt"
	"strings"

	"madang/gamecore/record"
	"madang/gamecore/tictactoe"
)

// ultimateLevels calls the strongest hard, since its play is not perfect.
var ultimateLevels = map[string]tictactoe.Level{
	"easy": tictactoe.Easy, "medium": tictactoe.Medium, "hard": tictactoe.Perfect,
}

func (engine) vanishValue(arguments []string) (string, error) {
	board, err := tictactoe.ParseVanishing(arguments[0], arguments[1], arguments[2])
	if err != nil {
		return "", err
	}
	return valueOf(board)
}

func (e engine) vanishBest(arguments []string) (string, error) {
	board, err := tictactoe.ParseVanishing(arguments[1], arguments[2], arguments[3])
	if err != nil {
		return "", err
	}
	return e.bestCell(tictactoe.Level(arguments[0]), board)
}

func (engine) ultimateMoves(arguments []string) (string, error) {
	switch board, err := replayUltimate(arguments[0]); {
	case err != nil:
		return "", err
	case board.Winner() != tictactoe.None:
		return board.Winner().String(), nil
	case board.Over():
		return "draw", nil
	default:
		return strings.Join(record.Words(board.Legal()), ","), nil
	}
}

func (e engine) ultimateBest(arguments []string) (string, error) {
	level, isKnown := ultimateLevels[arguments[0]]
	if !isKnown {
		return "", fmt.Errorf("level %q is not easy, medium or hard", arguments[0])
	}
	board, err := replayUltimate(arguments[1])
	if err != nil {
		return "", err
	}
	return e.bestCell(level, board)
}

func replayUltimate(moves string) (tictactoe.Board, error) {
	board, err := tictactoe.Options{Kind: tictactoe.Ultimate}.Start(0)
	if err != nil || moves == "-" {
		return board, err
	}
	for i, word := range strings.Split(moves, ",") {
		cell, err := record.ParseMove[tictactoe.Cell](word)
		if err != nil || len(word) != 2 || strings.Contains(word, "0") {
			return board, fmt.Errorf("move %d, %q, is not two digits from 1 to 9", i+1, word)
		}
		if board, err = board.Apply(cell); err != nil {
			return board, &record.MoveError{Number: i + 1, Text: word, Cause: err}
		}
	}
	return board, nil
}
