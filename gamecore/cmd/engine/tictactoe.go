package main

import (
	"context"
	"fmt"
	"strconv"

	"madang/gamecore/tictactoe"
)

var outcomeLetters = [...]byte{tictactoe.Taken: '-', tictactoe.Loss: 'l', tictactoe.Draw: 'd', tictactoe.Win: 'w'}

func (e engine) tttBest(arguments []string) (string, error) {
	board, err := parseBoard(arguments[1], arguments[2])
	if err != nil {
		return "", err
	}
	return e.bestCell(tictactoe.Level(arguments[0]), board)
}

func (e engine) bestCell(level tictactoe.Level, board tictactoe.Board) (string, error) {
	cell, err := tictactoe.Choose(context.Background(), level, board, e.random)
	if err != nil {
		return "", err
	}
	text, err := cell.MarshalText()
	return string(text), err
}

func (engine) tttValue(arguments []string) (string, error) {
	board, err := parseBoard(arguments[0], arguments[1])
	if err != nil {
		return "", err
	}
	return valueOf(board)
}

func valueOf(board tictactoe.Board) (string, error) {
	outcomes, err := tictactoe.Outcomes(context.Background(), board)
	letters := make([]byte, len(outcomes))
	for cell, outcome := range outcomes {
		letters[cell] = outcomeLetters[outcome]
	}
	return string(letters), err
}

func parseBoard(line, rows string) (tictactoe.Board, error) {
	length, err := strconv.ParseUint(line, 10, 8)
	if err != nil {
		return tictactoe.Board{}, fmt.Errorf("a winning line is 3, 4 or 5 long, not %q", line)
	}
	return tictactoe.ParseBoard(int(length), rows)
}
