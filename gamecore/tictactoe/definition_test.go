package tictactoe_test

import (
	"reflect"
	"strings"
	"testing"

	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	household "madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/tictactoe"
)

const (
	xWins = "1 4 2 5 3"
	oWins = "1 4 2 5 9 6"
	drawn = "1 2 3 5 4 6 8 7 9"
)

var (
	people    = tictactoe.Options{Size: 3, Line: 3}
	computerX = tictactoe.Options{Size: 3, Line: 3, Computer: tictactoe.Easy, ComputerMark: tictactoe.X}
	computerO = tictactoe.Options{Size: 3, Line: 3, Computer: tictactoe.Medium, ComputerMark: tictactoe.O}
)

func played(t testing.TB, options tictactoe.Options, cells string) *tictactoe.Record {
	t.Helper()
	game := gametest.Must(record.New[tictactoe.Options, tictactoe.Board, tictactoe.Cell](options, 1))
	for text := range strings.FieldsSeq(cells) {
		var cell tictactoe.Cell
		if err := cell.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
		if err := game.Play(cell); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestUndoReturnsToAPersonsLastChoice(t *testing.T) {
	strayMark := people
	strayMark.ComputerMark = tictactoe.O
	for _, c := range []struct {
		options tictactoe.Options
		cells   string
		want    int
	}{
		{people, "", -1}, {people, "1", 0}, {people, oWins, 5}, {strayMark, "1 2", 1},
		{computerO, "", -1}, {computerO, "1", 0}, {computerO, "1 2", 0}, {computerO, xWins, 4}, {computerO, oWins, 4},
		{computerX, "", -1}, {computerX, "1", -1}, {computerX, "1 2", 1}, {computerX, "1 2 3", 1},
	} {
		if got := tictactoe.Definition.UndoPoint(played(t, c.options, c.cells)); got != c.want {
			t.Errorf("%+v, %q: Undo keeps %d moves, want %d", c.options, c.cells, got, c.want)
		}
	}
}

func TestTheSummaryNamesOpponentBoardAndWinner(t *testing.T) {
	perfect := tictactoe.Options{Size: 4, Line: 3, Computer: tictactoe.Perfect, ComputerMark: tictactoe.O}
	for _, c := range []struct {
		options tictactoe.Options
		cells   string
		want    history.Entry
	}{
		{people, oWins, history.Entry{Kind: "people", Board: "3x3/3", Winner: 2}},
		{people, drawn, history.Entry{Kind: "people", Board: "3x3/3"}},
		{computerX, xWins, history.Entry{Kind: "easy", Board: "3x3/3", Winner: 1, Result: history.Lost}},
		{computerX, oWins, history.Entry{Kind: "easy", Board: "3x3/3", Winner: 2, Result: history.Won}},
		{computerO, drawn, history.Entry{Kind: "medium", Board: "3x3/3", Result: history.Drawn}},
		{perfect, "6 1 7 5 8", history.Entry{Kind: "perfect", Board: "4x4/3", Winner: 1, Result: history.Won}},
	} {
		if got := tictactoe.Definition.Summarise(played(t, c.options, c.cells)); got != c.want {
			t.Errorf("%q is summed up as %+v, want %+v", c.cells, got, c.want)
		}
	}
}

func TestTheTallyFollowsThePlayer(t *testing.T) {
	mine, friends := people, computerX
	mine.Tally, friends.Tally = tictactoe.Tally{X: 2, O: 1}, tictactoe.Tally{O: 9}
	won, retried := played(t, mine, xWins), played(t, mine, xWins)
	retried.Practice = true
	for name, c := range map[string]struct {
		got  tictactoe.Options
		want tictactoe.Tally
	}{
		"a rematch":              {tictactoe.Definition.Rematch(won), tictactoe.Tally{X: 3, O: 1}},
		"a rematch of a retry":   {tictactoe.Definition.Rematch(retried), mine.Tally},
		"the same set-up":        {tictactoe.Definition.Follow(won, people, false), tictactoe.Tally{X: 3, O: 1}},
		"after a game left open": {tictactoe.Definition.Follow(played(t, mine, "1"), people, false), mine.Tally},
		"another set-up":         {tictactoe.Definition.Follow(won, friends, false), tictactoe.Tally{}},
		"a friend's game":        {tictactoe.Definition.Follow(won, friends, true), tictactoe.Tally{}},
		"a friend's game, first": {tictactoe.Definition.Follow(nil, friends, true), tictactoe.Tally{}},
		"back from a retry":      {tictactoe.Definition.Follow(retried, computerO, false), tictactoe.Tally{}},
	} {
		if c.got.Tally != c.want {
			t.Errorf("%s: %+v, want %+v", name, c.got.Tally, c.want)
		}
	}
}

func TestARematchChangesWhoStartsAndNobodysMark(t *testing.T) {
	rules := tictactoe.Definition
	second := played(t, rules.Rematch(played(t, computerO, xWins)), xWins)
	third := rules.Rematch(second)
	want := computerO
	want.Tally = tictactoe.Tally{X: 1, O: 1}
	if second.Prefix(0).State().Turn() != tictactoe.O || third != want {
		t.Errorf("%+v was followed by %+v", second.Options(), third)
	}
	if first, reply := rules.UndoPoint(second.Prefix(1)), rules.UndoPoint(second.Prefix(3)); first >= 0 || reply != 1 {
		t.Errorf("where the computer started, Undo keeps %d and %d moves", first, reply)
	}
}

func TestTheTallyGoesWithAPlayerWhoTakesTheOtherMark(t *testing.T) {
	asO := computerO
	asO.ComputerMark = tictactoe.X
	got := tictactoe.Definition.Follow(played(t, computerO, xWins), asO, false).Tally
	if got != (tictactoe.Tally{O: 1}) {
		t.Errorf("the tally is %+v", got)
	}
}

func TestTheSummaryNamesTheKindAndThePlayers(t *testing.T) {
	options := vanishing
	options.Players = [2]household.Person{household.Named("Mina"), household.Named("할머니")}
	entry := tictactoe.Definition.Summarise(played(t, options, oWins))
	want := []history.Side{{Members: []string{"Mina"}, Place: 2}, {Members: []string{"할머니"}, Place: 1}}
	if entry.Board != "vanishing" || entry.WinnerName != "할머니" || !reflect.DeepEqual(entry.Lineup.Sides, want) {
		t.Errorf("%+v with %+v", entry, entry.Lineup)
	}
}
