package tictactoe_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/record"
	"madang/gamecore/tictactoe"
)

// xTakesTheFirstBoard leaves O a free choice.
const xTakesTheFirstBoard = "12 21 13 31 11"

var (
	vanishing = tictactoe.Options{Kind: tictactoe.Vanishing}
	ultimate  = tictactoe.Options{Kind: tictactoe.Ultimate}
)

func TestRandomPlay(t *testing.T) {
	suite := gametest.Suite[tictactoe.Options, tictactoe.Board, tictactoe.Cell]{
		Options: []tictactoe.Options{tictactoe.DefaultOptions(), vanishing, ultimate},
		Games:   25, MaxMoves: 300, Legal: tictactoe.Board.Legal,
		Describe: func(b tictactoe.Board) string {
			fading, _ := b.Fading(b.Turn())
			return fmt.Sprint(b, b.Turn(), b.Lit(), fading, b.Repeats())
		},
	}
	for _, v := range tictactoe.Variants() {
		options := tictactoe.Options{Size: v.Size, Line: v.Line, Tally: tictactoe.Tally{X: 1}}
		suite.Options = append(suite.Options, options)
	}
	for _, options := range suite.Options {
		options.First = tictactoe.O
		suite.Options = append(suite.Options, options)
	}
	for cell := tictactoe.Cell(-2); cell < 105; cell++ {
		suite.Candidates = append(suite.Candidates, cell)
	}
	suite.Run(t)
}

func TestUltimateTellsAViewWhatStandsWhere(t *testing.T) {
	options := ultimate
	options.First = tictactoe.O
	b := played(t, options, xTakesTheFirstBoard).State()
	line, open := record.Words(b.SmallLine(0)), []int{1, 2, 3, 4, 5, 6, 7, 8}
	if b.SmallWinner(0) != tictactoe.O || !slices.Equal(line, []string{"11", "12", "13"}) ||
		!slices.Equal(b.Lit(), open) {
		t.Errorf("%v won along %v, and %v are lit", b.SmallWinner(0), line, b.Lit())
	}
	if !strings.HasPrefix(b.String(), "ooox..x../") {
		t.Errorf("the board is %v", b)
	}
	for spot, want := range map[int][]int{0: open, 5: {5}} {
		if got := b.Sends(tictactoe.UltimateCell(4, spot)); !slices.Equal(got, want) {
			t.Errorf("spot %d sends to %v, want %v", spot, got, want)
		}
	}
	if _, err := b.Apply(tictactoe.UltimateCell(0, 4)); err == nil || err.Error() != "board 1 is closed" {
		t.Errorf("a move in a won board: %v", err)
	}
	_, inClosed := b.Nearest(0, 0.1, 0.1)
	if cell, _ := b.Nearest(1, 0.42, 0.02); inClosed || record.Word(cell) != "22" {
		t.Errorf("a press on a taken cell shows %d", cell+1)
	}
}

func TestTheGuestsPictureNeedsNoRule(t *testing.T) {
	for game, want := range map[*tictactoe.Record]string{
		played(t, people, xWins):                 `{"line":["1","2","3"]}`,
		played(t, vanishing, "1 4 2 5 6 9"):      `{"fading":"1","waning":"4"}`,
		played(t, ultimate, xTakesTheFirstBoard): `{"boards":"x........","lit":[2,3,4,5,6,7,8,9]}`,
	} {
		if got := string(tictactoe.Definition.Draw(game).Own); got != want {
			t.Errorf("%s, want %s", got, want)
		}
	}
}
