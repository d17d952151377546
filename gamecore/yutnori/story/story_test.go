package story

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"testing"

	"madang/gamecore/history"
	"madang/gamecore/people"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/internal/testing/games"
	"madang/gamecore/yutnori/yutgame"
)

func TestTheRefereeIsNeitherRecappedNorCounted(t *testing.T) {
	game := games.Played(t, games.WithRealSticks(games.Seat(games.Greedy, games.Kim)), "put1:w-3 backdo pass")
	if recap := RecapOf(game); recap.LastThrow != 1 || recap.Passed != nil || recap.Again {
		t.Errorf("recap %+v", recap)
	}
	if got := fmt.Sprint(yutgame.CountThrows(game).Computers); got != "[1 0 0 0 0 0 0]" {
		t.Errorf("counted %s", got)
	}
}

func TestTheStory(t *testing.T) {
	for _, c := range []struct {
		options     yutnori.Options
		moves, want string
	}{
		{games.WithOpening(games.Seat(games.Kim, games.Cousins)), "mo yut", "{{[] 0} {[] 0} {[] 0} {[] 0}}"},
		{games.Seat(games.Kim, games.Cousins), games.SecondWins, "{{[] 0} {[] 0} {[{1 미나} {1 준}] 1} {[] 0}}"},
		{
			games.Seat(games.Cousins, games.Kim),
			"do do:w-1 nak do do:1-2 gae gae:w-2 geol geol:2-5 nak geol geol:5-23 " +
				"mo mo do mo:w-5 do:5-21 mo:21-15 nak mo do mo:15-20 do:20-f",
			"{{[{1 }] 1} {[{0 준}] 1} {[{0 준}] 2} {[{0 }] 5}}",
		},
		{games.WithRealSticks(games.Seat(games.Kim, games.Kim)), "put1:w-3 put2:w-3", "{{[] 0} {[] 0} {[] 0} {[] 0}}"},
	} {
		if got := regexp.MustCompile(`\{\w* (\S*) \w*\}`).ReplaceAllString(fmt.Sprint(Of(games.Played(t, c.options, c.moves))), "$1"); got != c.want {
			t.Errorf("%q: %s, want %s", c.moves, got, c.want)
		}
	}
}

func TestWinsByTeamAndPerson(t *testing.T) {
	entry := func(sides ...yutnori.Side) history.Entry {
		return yutgame.Definition.Summarise(games.Played(t, games.Seat(sides...), games.SecondWins))
	}
	practice := entry(games.Kim, games.Cousins)
	practice.Practice = true
	teams, people := Wins([]history.Entry{
		entry(games.Kim, games.Cousins), entry(games.Cousins, games.Team("준 Kim")), entry(yutnori.Side{}, games.Master),
		practice, {Winner: 1, WinnerName: "Kim"},
	}, &people.List{People: []people.Person{{ID: people.Named("Kim").ID, Name: "Kimberly", Face: people.Tiger}}})
	const want = "[{사촌들 2 1 }] [{준 2 2 dog} {Kimberly 2 1 tiger} {미나 2 1 horse}]"
	if got := fmt.Sprint(teams, people); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheRecapTellsTheLastMoves(t *testing.T) {
	three := games.WithOpening(games.Seat(games.Kim, games.Cousins, games.Greedy))
	for _, c := range []struct {
		options     yutnori.Options
		moves, want string
	}{
		{games.Seat(games.Kim, games.Greedy), "", "-1 false <nil> []"},
		{games.Seat(games.Kim, games.Greedy), "yut gae yut:w-4", "1 true <nil> []"},
		{games.Seat(games.Kim, games.Greedy), "gae gae:w-2", "0 false <nil> []"},
		{games.Seat(games.Kim, games.Greedy), "gae gae:w-2 gae gae:w-2", "2 true <nil> []"},
		{games.Seat(games.Kim, games.Greedy), "nak", "0 false &{0 nak} []"},
		{games.Seat(games.Kim, games.Greedy), "nak backdo", "1 false &{1 backdo} []"},
		{games.Seat(games.Kim, games.Greedy), "gae gae:w-2 nak backdo backdo:2-1", "3 false <nil> []"},
		{three, "do gae", "1 false <nil> [{0 do} {1 gae}]"},
		{three, "do gae gae mo", "3 false <nil> [{1 gae} {2 gae} {1 mo}]"},
		{three, "do gae geol do", "3 true <nil> []"},
	} {
		recap := RecapOf(games.Played(t, c.options, c.moves))
		if got := fmt.Sprint(recap.LastThrow, recap.Again, recap.Passed, recap.Openers); got != c.want {
			t.Errorf("%q: %s, want %s", c.moves, got, c.want)
		}
	}
}

func TestThrowsAreSetBesideTheirChances(t *testing.T) {
	options := games.Seat(games.Kim, games.Greedy)
	filed := []history.Entry{{Throws: yutgame.CountThrows(games.Played(t, options, "do do:w-1 gae"))}, {}}
	live := games.Played(t, options, "yut yut yut")
	people, computers, expected := Spreads(filed, live)
	got := fmt.Sprintf("%v %v %v %.2f", people.Fraction(yutnori.Do), computers.Total, math.Round(expected.Total),
		expected.Fraction(yutnori.Nak))
	if got != "0.25 1 5 0.05" {
		t.Errorf("got %s", got)
	}
	live.Practice = true
	if people, _, _ := Spreads(filed, live); people.Total != 1 {
		t.Errorf("with practice, %v throws", people.Total)
	}
}

func TestChoicesAreSummedUpBySeat(t *testing.T) {
	states := make([]yutnori.State, 4)
	states[3].Seat = 1
	review := &coach.Review{
		Steps: []coach.Step{
			{}, {Choice: true, Grade: coach.Best}, {Choice: true, Grade: coach.Blunder},
			{Choice: true, Grade: coach.Blunder},
		},
	}
	if got := fmt.Sprint(ChoicesOf(states, review, func(seat uint8) bool { return seat == 0 })); got != "{2 1 [2]}" {
		t.Errorf("got %s", got)
	}
}

func TestAPieceThatNobodyMovedIsItsSides(t *testing.T) {
	options := games.Seat(games.Kim, games.Kim)
	options.From = "17/19 1 gae move"
	caught := Of(games.Played(t, options, "gae:17-19")).Caught.Players
	if !slices.Equal(caught, []Player{{1, nobody}}) {
		t.Errorf("caught: %v", caught)
	}
}
