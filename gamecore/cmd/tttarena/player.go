package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"madang/gamecore/tictactoe"
	"madang/gamecore/tictactoe/ultimate"
)

const playerNames = "chick, magpie, tiger, or at Ultimate child or baseline"

// state is a board, and the moves that led to it.
type state struct {
	board tictactoe.Board
	moves []tictactoe.Cell
}

func (s state) ultimate() ultimate.Position {
	p := ultimate.New()
	for _, cell := range s.moves {
		p = p.After(cell)
	}
	return p
}

// A player returns its move, and how many playouts it made for that.
type player func(state, *rand.Rand) (cell tictactoe.Cell, playouts int, err error)

func playerNamed(name string, kind tictactoe.Kind) (player, error) {
	players := map[string]player{
		"chick": atLevel(tictactoe.Easy), "magpie": atLevel(tictactoe.Medium), "tiger": atLevel(tictactoe.Perfect),
	}
	if kind == tictactoe.Ultimate {
		players["magpie"], players["tiger"] = searching(ultimate.MediumPlayouts), searching(ultimate.PerfectPlayouts)
		players["child"], players["baseline"] = child, baseline
	}
	if players[name] == nil {
		return nil, fmt.Errorf("%q is not %s", name, playerNames)
	}
	return players[name], nil
}

func atLevel(level tictactoe.Level) player {
	return func(s state, random *rand.Rand) (tictactoe.Cell, int, error) {
		cell, err := tictactoe.Choose(context.Background(), level, s.board, random)
		return cell, 0, err
	}
}

// searching makes the call that a level of Ultimate makes, so as to learn its playouts.
func searching(playouts int) player {
	return func(s state, random *rand.Rand) (tictactoe.Cell, int, error) {
		return s.ultimate().Search(context.Background(), playouts, random.Uint64())
	}
}

// child takes a small board if it can, and otherwise plays anywhere. It never thinks of where a move sends.
func child(s state, random *rand.Rand) (tictactoe.Cell, int, error) {
	p, cells := s.ultimate(), s.board.Legal()
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for _, cell := range cells {
		if p.After(cell).SmallWinner(tictactoe.SmallOf(cell)) != tictactoe.None {
			return cell, 0, nil
		}
	}
	return cells[0], 0, nil
}
