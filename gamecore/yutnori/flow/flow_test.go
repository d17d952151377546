package flow

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/record"
	"madang/gamecore/yutnori"
)

var (
	kim     = yutnori.Side{Name: "Kim"}
	cousins = yutnori.Side{Name: "사촌들", Members: []string{"미나", "준"}}
	greedy  = yutnori.Side{Computer: yutnori.Greedy}
	master  = yutnori.Side{Computer: yutnori.Master}
)

// secondWins is a game of one piece each, by the shortest way.
const secondWins = "backdo mo geol mo:w-5 geol:5-23 backdo yut do yut:23-f"

func seat(sides ...yutnori.Side) yutnori.Options {
	return yutnori.Options{Rules: yutnori.Rules{Pieces: 1, Nak: true}, Sides: sides}
}

func withRealSticks(options yutnori.Options) yutnori.Options {
	options.RealSticks = true
	return options
}

func withOpening(options yutnori.Options) yutnori.Options {
	options.OpeningThrow = true
	return options
}

func played(t *testing.T, options yutnori.Options, moves string) *yutnori.Record {
	t.Helper()
	game := gametest.Must(record.New[yutnori.Options, yutnori.State, yutnori.Move](options, 1))
	for text := range strings.FieldsSeq(moves) {
		var move yutnori.Move
		if err := move.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
		if err := game.Play(move); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return game
}

func TestUndoReturnsToAPersonsLastChoice(t *testing.T) {
	for _, c := range []struct {
		options yutnori.Options
		moves   string
		want    int
	}{
		{seat(kim, greedy), "", -1},
		{seat(kim, greedy), "yut gae", -1},
		{seat(greedy, kim), "gae gae:w-2 do", -1},
		{seat(kim, greedy), "gae gae:w-2 do do:w-1 geol", 1},
		{seat(kim, cousins), "gae gae:w-2 do do:w-1 geol", 3},
		{withRealSticks(seat(kim, greedy)), "gae gae:w-2 do do:w-1 geol", 4},
		{withRealSticks(seat(kim, greedy)), "backdo do do:w-1", 0},
		{withRealSticks(withOpening(seat(kim, greedy))), "do gae", 0},
	} {
		if got := (Flow{}).UndoPoint(played(t, c.options, c.moves)); got != c.want {
			t.Errorf("%+v, %q: Undo keeps %d moves, want %d", c.options, c.moves, got, c.want)
		}
	}
}

func TestARematchPassesTheStartOn(t *testing.T) {
	secondStarts := seat(kim, cousins)
	secondStarts.First = 1
	for name, c := range map[string]struct {
		game *yutnori.Record
		want yutnori.Options
	}{
		"from the first seat":         {played(t, seat(kim, cousins), secondWins), secondStarts},
		"from the last seat":          {played(t, secondStarts, secondWins), seat(kim, cousins)},
		"from the opening's winner":   {played(t, withOpening(seat(kim, cousins)), "do gae "+secondWins), seat(kim, cousins)},
		"after a tie in that opening": {played(t, withOpening(seat(kim, cousins)), "do do mo gae "+secondWins), secondStarts},
	} {
		c.want.Series.Wins[c.game.State().Winner()] = 1
		if got := (Flow{}).Rematch(c.game); !c.game.State().Over() || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestATeamsMembersTakeTurnsAndKeepTheirExtraThrows(t *testing.T) {
	computerTeam := cousins
	computerTeam.Computer = yutnori.Greedy
	game := played(t, seat(cousins, kim, computerTeam), "yut do yut:w-4 do:4-5 nak nak nak nak nak")
	var throwers []string
	for _, state := range yutnori.States(game) {
		thrower := "-"
		if member, isTeam := Thrower(game.Options(), state); isTeam {
			thrower = cousins.Members[member]
		}
		throwers = append(throwers, thrower)
	}
	if got, want := strings.Join(throwers, " "), "미나 미나 미나 미나 - - 준 - - 미나"; got != want {
		t.Errorf("thrown by %s, want %s", got, want)
	}
}

func TestTheRecapTellsTheLastMoves(t *testing.T) {
	three := withOpening(seat(kim, cousins, greedy))
	for _, c := range []struct {
		options     yutnori.Options
		moves, want string
	}{
		{seat(kim, greedy), "", "-1 false <nil> []"},
		{seat(kim, greedy), "yut gae yut:w-4", "1 true <nil> []"},
		{seat(kim, greedy), "gae gae:w-2", "0 false <nil> []"},
		{seat(kim, greedy), "gae gae:w-2 gae gae:w-2", "2 true <nil> []"},
		{seat(kim, greedy), "nak", "0 false &{0 nak} []"},
		{seat(kim, greedy), "nak backdo", "1 false &{1 backdo} []"},
		{seat(kim, greedy), "gae gae:w-2 nak backdo backdo:2-1", "3 false <nil> []"},
		{three, "do gae", "1 false <nil> [{0 do} {1 gae}]"},
		{three, "do gae gae mo", "3 false <nil> [{1 gae} {2 gae} {1 mo}]"},
		{three, "do gae geol do", "3 true <nil> []"},
	} {
		recap := RecapOf(played(t, c.options, c.moves))
		if got := fmt.Sprint(recap.LastThrow, recap.Again, recap.Passed, recap.Openers); got != c.want {
			t.Errorf("%q: %s, want %s", c.moves, got, c.want)
		}
	}
}

func TestTheSummarySaysWhoWon(t *testing.T) {
	ofThree := strings.Replace(secondWins, "backdo yut", "backdo backdo yut", 1)
	for _, c := range []struct {
		game *yutnori.Record
		want history.Entry
	}{
		{played(t, seat(kim, kim), secondWins), history.Entry{Kind: "people", Winner: 2, WinnerName: "Kim"}},
		{played(t, seat(master, greedy), secondWins), history.Entry{Kind: "computers", Winner: 2}},
		{played(t, seat(kim, cousins, greedy), ofThree), history.Entry{Kind: "greedy", Result: history.Won, Winner: 2, WinnerName: "사촌들"}},
		{played(t, seat(master, greedy, kim), ofThree), history.Entry{Kind: "master", Result: history.Lost, Winner: 2}},
	} {
		got := Summarise(c.game)
		if got.Throws, got.Lineup = nil, nil; got != c.want {
			t.Errorf("summed up as %+v, want %+v", got, c.want)
		}
	}
}

func TestOnlyCastThrowsAreCounted(t *testing.T) {
	backDos, others, none := []int{2, 0, 0, 0, 0, 0, 0}, []int{0, 1, 0, 1, 1, 1, 0}, make([]int, 7)
	for _, c := range []struct {
		options           yutnori.Options
		people, computers []int
	}{
		{seat(kim, greedy), backDos, others},
		{seat(greedy, kim), others, backDos},
		{withRealSticks(seat(kim, greedy)), none, others},
	} {
		if got := CountThrows(played(t, c.options, secondWins)); !slices.Equal(got.People, c.people) || !slices.Equal(got.Computers, c.computers) {
			t.Errorf("%+v: %+v", c.options, got)
		}
	}
}
