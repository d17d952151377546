package yutgame

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/record"
	"madang/gamecore/stake"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/internal/testing/games"
)

func timed(sides int, from string) yutnori.Options {
	options := games.WithRealSticks(games.Seat(make([]yutnori.Side, sides)...))
	options.Rules.Pieces = 2
	options.Minutes = 10
	options.From = from
	options.Stake = stake.Stake{Ready: "dishes"}
	return options
}

func TestWhoWinsOnTime(t *testing.T) {
	for _, c := range []struct {
		name        string
		sides       int
		from, moves string
		want        string // whether it is over, the places and the debtors
	}{
		{"the round is finished", 2, "", "geol time-up geol:w-3", "false [] []"},
		{"fewest steps", 2, "", "gae time-up gae:w-2 geol geol:w-3", "true [1 0] [0]"},
		{"by the shortest ways", 2, "w,4/w,7 1 - throw", "time-up do do:4-5 gae gae:7-9", "true [0 1] [1]"},
		{"finished pieces first", 2, "w,f/17,18 1 - throw", "time-up do do:w-1 do do:18-19", "true [0 1] [1]"},
		{"level", 2, "w,1/w,6 1 - throw", "time-up pass pass", "false [] []"},
		{"another round", 2, "w,1/w,6 1 - throw", "time-up pass pass pass do do:6-7", "true [1 0] [0]"},
		{"from the second seat", 2, "w,1/w,w 2 - throw", "pass time-up pass", "true [0 1] [1]"},
		{"all home wins at once", 2, "20:19,f/w,w 1 - throw", "time-up do do:20-f", "true [0 1] [1]"},
		{"a shared last place", 3, "", "time-up do do:w-1 pass pass", "true [0] [1 2]"},
		{"three places", 3, "", "time-up do do:w-1 pass gae gae:w-2", "true [2 0 1] [1]"},
		{"playing on", 3, "20:19,f/w,1/w,2 1 - throw", "do do:20-f play-on time-up pass pass", "true [0 2 1] [1]"},
	} {
		game := games.Played(t, timed(c.sides, c.from), c.moves)
		if got := fmt.Sprintf("%v %v %v", game.State().Over(), game.State().Places(), Debtors(game)); got != c.want {
			t.Errorf("%s: %s, want %s", c.name, got, c.want)
		}
	}
}

func TestTimeIsCalledOnceAndOnlyWithALimit(t *testing.T) {
	untimed := timed(2, "")
	untimed.Minutes = 0
	for _, game := range []*yutnori.Record{games.Played(t, untimed, ""), games.Played(t, timed(2, ""), "time-up")} {
		if err := game.Play(yutnori.TimeUp); err == nil {
			t.Errorf("time was called after %v", game.Moves())
		}
	}
	untimed.Minutes = 7
	if _, err := untimed.Start(0); err == nil {
		t.Error("a game has 7 minutes")
	}
}

func TestATimedGameReplaysToTheSameWinner(t *testing.T) {
	for sides := 2; sides <= yutnori.MaxSides; sides++ {
		e := openEvening(t, store.Memory())
		options := games.Seat(slices.Repeat([]yutnori.Side{{Computer: yutnori.Beginner}}, sides)...)
		options.Minutes, options.OpeningThrow = 10, true
		e.must(e.saves.Start(options))
		for !e.Game().State().Over() {
			e.Resume(0)
			e.Postpone(time.Minute)
			for revision := e.Revision(); e.Revision() == revision; {
				e.clock.Advance(e.clock.Frame)
			}
		}
		e.Pause()
		end := e.Game().State()
		if !end.TimedOut() || slices.Max(end.Turns[:sides]) != slices.Min(end.Turns[:sides]) {
			t.Fatalf("%v ended after %v turns", e.Game().Moves(), end.Turns)
		}
		again := gametest.Must(record.Decode[yutnori.Options, state, move]([]byte(gametest.Must(e.Game().Text()))))
		if again.State() != end || e.entries()[0].Winner != int(end.Winner())+1 {
			t.Errorf("%v replays to %v, and is filed as %+v", end, again.State(), e.entries())
		}
		gametest.Must(yutnori.ParsePosition(end.Rules, end.String()))
	}
}

func TestTheClockRunsOnlyInPlayAndSurvivesAKill(t *testing.T) {
	files := store.Memory()
	e := openEvening(t, files)
	e.must(e.saves.Start(timed(2, "")))
	e.clock.Frame = time.Second
	e.clock.Advance(time.Hour)
	e.Resume(0)
	e.clock.Advance(4 * time.Minute)
	e.Pause()
	e.clock.Advance(time.Hour)

	e = openEvening(t, files)
	if left, _ := e.TimeLeft(); left != 6*time.Minute {
		t.Fatalf("%v is left", left)
	}
	e.clock.Frame = time.Second
	e.Resume(0)
	e.play("gae gae:w-2")
	e.clock.Advance(6*time.Minute - time.Second)
	if e.Game().State().InLastRound() {
		t.Fatal("time was called early")
	}
	e.clock.Advance(time.Second)
	e.must(e.Undo())
	e.clock.Advance(time.Second)
	if got := fmt.Sprint(e.Game().Moves()); got != "[gae time-up]" {
		t.Errorf("Undo leaves %s", got)
	}
}

func TestTheLastRoundIsPlayedForTheClockAndNotJudged(t *testing.T) {
	options := timed(2, "4,20:19/w,9 1 do move")
	options.Sides[0].Computer = yutnori.Master
	game := games.Played(t, options, "time-up")
	if chosen, _ := Definition.Choose(context.Background(), options, game.State(), nil); chosen.To != yutnori.Finished {
		t.Errorf("Master plays %v", chosen)
	}
	review := gametest.Must(coach.Analyse(context.Background(), games.Played(t, options, "time-up do:4-5 pass"), nil))
	if review.Steps[1].Choice || review.Steps[2].After.Side[0] != 1 {
		t.Errorf("the review is %+v", review.Steps)
	}
}

func TestASeriesStakeFallsAtItsEndToTheFewestWins(t *testing.T) {
	for wins, want := range map[[yutnori.MaxSides]int]string{
		{0, 1, 0}: "false []", {1, 1, 0}: "false [2]", {1, 1, 1}: "true [1]",
	} {
		options := timed(3, "")
		options.Series = yutnori.Series{BestOf: 3, Wins: wins}
		game := games.Played(t, options, "time-up gae gae:w-2 pass do do:w-1")
		if got := fmt.Sprintf("%v %v", IsDecider(game), Debtors(game)); got != want {
			t.Errorf("after %v: %s, want %s", wins, got, want)
		}
	}
}
