package yutgame

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/history"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/internal/testing/games"
)

func TestUndoReturnsToAPersonsLastChoice(t *testing.T) {
	for _, c := range []struct {
		options yutnori.Options
		moves   string
		want    int
	}{
		{games.Seat(games.Kim, games.Greedy), "", -1},
		{games.Seat(games.Kim, games.Greedy), "yut gae", -1},
		{games.Seat(games.Greedy, games.Kim), "gae gae:w-2 do", -1},
		{games.Seat(games.Kim, games.Greedy), "gae gae:w-2 do do:w-1 geol", 1},
		{games.Seat(games.Kim, games.Cousins), "gae gae:w-2 do do:w-1 geol", 3},
		{games.WithRealSticks(games.Seat(games.Kim, games.Greedy)), "gae gae:w-2 do do:w-1 geol", 4},
		{games.WithRealSticks(games.Seat(games.Kim, games.Greedy)), "backdo do do:w-1", 0},
		{games.WithRealSticks(games.WithOpening(games.Seat(games.Kim, games.Greedy))), "do gae", 0},
	} {
		if got := Definition.UndoPoint(games.Played(t, c.options, c.moves)); got != c.want {
			t.Errorf("%+v, %q: Undo keeps %d moves, want %d", c.options, c.moves, got, c.want)
		}
	}
}

func TestARematchPassesTheStartOn(t *testing.T) {
	secondStarts := games.Seat(games.Kim, games.Cousins)
	secondStarts.First = 1
	for name, c := range map[string]struct {
		game *yutnori.Record
		want yutnori.Options
	}{
		"from the first seat": {
			games.Played(t, games.Seat(games.Kim, games.Cousins), games.SecondWins), secondStarts,
		},
		"from the last seat": {
			games.Played(t, secondStarts, games.SecondWins), games.Seat(games.Kim, games.Cousins),
		},
		"from the opening's winner": {
			games.Played(t, games.WithOpening(games.Seat(games.Kim, games.Cousins)), "do gae "+games.SecondWins),
			games.Seat(games.Kim, games.Cousins),
		},
		"after a tie in that opening": {
			games.Played(t, games.WithOpening(games.Seat(games.Kim, games.Cousins)), "do do mo gae "+games.SecondWins),
			secondStarts,
		},
	} {
		c.want.Series.Wins[c.game.State().Winner()] = 1
		if got := Definition.Rematch(c.game); !c.game.State().Over() || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestATeamsMembersTakeTurnsAndKeepTheirExtraThrows(t *testing.T) {
	computerTeam := games.Cousins
	computerTeam.Computer = yutnori.Greedy
	game := games.Played(t, games.Seat(games.Cousins, games.Kim, computerTeam),
		"yut do yut:w-4 do:4-5 nak nak nak nak nak")
	var throwers []string
	for _, state := range yutnori.States(game) {
		thrower := "-"
		if member := Thrower(game.Options(), state); member.ID != "" {
			thrower = member.Name
		}
		throwers = append(throwers, thrower)
	}
	if got, want := strings.Join(throwers, " "), "미나 미나 미나 미나 - - 준 - - 미나"; got != want {
		t.Errorf("thrown by %s, want %s", got, want)
	}
}

func TestTheSummarySaysWhoWon(t *testing.T) {
	ofThree := strings.Replace(games.SecondWins, "backdo yut", "backdo backdo yut", 1)
	for _, c := range []struct {
		game *yutnori.Record
		want history.Entry
	}{
		{games.Played(t, games.Seat(games.Kim, games.Kim), games.SecondWins),
			history.Entry{Kind: "people", Winner: 2, WinnerName: "Kim"}},
		{games.Played(t, games.Seat(games.Master, games.Greedy), games.SecondWins),
			history.Entry{Kind: "computers", Winner: 2}},
		{games.Played(t, games.Seat(games.Kim, games.Cousins, games.Greedy), ofThree),
			history.Entry{Kind: "greedy", Result: history.Won, Winner: 2, WinnerName: "사촌들"}},
		{games.Played(t, games.Seat(games.Master, games.Greedy, games.Kim), ofThree),
			history.Entry{Kind: "master", Result: history.Lost, Winner: 2}},
	} {
		got := Definition.Summarise(c.game)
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
		{games.Seat(games.Kim, games.Greedy), backDos, others},
		{games.Seat(games.Greedy, games.Kim), others, backDos},
		{games.WithRealSticks(games.Seat(games.Kim, games.Greedy)), none, others},
	} {
		got := CountThrows(games.Played(t, c.options, games.SecondWins))
		if !slices.Equal(got.People, c.people) || !slices.Equal(got.Computers, c.computers) {
			t.Errorf("%+v: %+v", c.options, got)
		}
	}
}
