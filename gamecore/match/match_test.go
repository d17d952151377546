package match_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
)

func TestEachRefusalHasItsCause(t *testing.T) {
	r := newRig(t, tictactoe.Definition)
	r.NoteHint()
	r.checkActRefused(match.ErrNoGame, gridAction{})
	for _, do := range []func() error{r.Undo, r.Rematch} {
		r.checkRefused(match.ErrNoGame, do)
	}

	r.must(r.Start(twoPeople))
	r.checkRefused(match.ErrNothingToUndo, r.Undo)
	r.play(xWins[0])
	r.checkRefused(match.ErrNotOver, r.Rematch)
	r.checkActRefused(match.ErrStale, gridAction{Seat: 1, Move: 4, Revision: -1})
	r.checkActRefused(match.ErrOutOfTurn, gridAction{Seat: 0, Move: 4})
	r.checkActRefused(match.ErrOutOfTurn, gridAction{Seat: 7, Move: 4})
	r.checkActRefused(match.ErrNoThrowOwed, gridAction{Seat: 1, Throw: true})
	r.checkActRefused(match.ErrIllegal, gridAction{Seat: 1, Move: xWins[0]})
	r.checkActRefused(match.ErrIllegal, gridAction{Seat: 1, Move: -1})
	if before := r.Game(); r.Start(tictactoe.Options{Size: 9}) == nil || r.Game() != before {
		t.Error("options that start no game replaced one")
	}

	r.play(xWins[1:]...)
	r.checkActRefused(match.ErrOver, gridAction{Seat: 1, Move: 8})
	r.Guard = func() error { return match.ErrStale }
	r.checkRefused(match.ErrStale, r.Undo)
}

func TestOnlyRealSticksLetAPersonNameAThrow(t *testing.T) {
	r, options := newRig(t, yutgame.Definition), againstGreedy()
	r.must(r.Start(options))
	r.checkActRefused(match.ErrThrowOwed, yutAction{Move: yutnori.Move{Throw: yutnori.Mo}})

	options.RealSticks = true
	r.must(r.Start(options))
	r.checkActRefused(match.ErrNoThrowOwed, yutAction{Throw: true})
	r.play(yutnori.Move{Throw: yutnori.BackDo})
	r.checkActRefused(match.ErrThrowOwed, yutAction{Seat: 1, Move: yutnori.Move{Throw: yutnori.Mo}})
}

func TestEventsComeInOrderThoughAWatcherActs(t *testing.T) {
	r := newRig(t, tictactoe.Definition)
	r.Watch(func(e gridEvent) {
		if e.Change == match.Moved && e.Seat == 0 {
			r.play(8)
			r.must(r.Undo())
		}
	})
	var told []string
	r.Watch(func(e gridEvent) {
		told = append(told, fmt.Sprint(e.Change, e.Seat, e.Move, e.After.Moves()))
	})
	r.must(r.Start(twoPeople))
	r.play(4)
	want := []string{
		fmt.Sprint(match.Started, 0, 0, []int{}), fmt.Sprint(match.Moved, 0, 4, []int{4}),
		fmt.Sprint(match.Moved, 1, 8, []int{4, 8}), fmt.Sprint(match.Undone, 0, 0, []int{4}),
	}
	if !slices.Equal(told, want) {
		t.Errorf("told %q, want %q", told, want)
	}
}

func TestUndoTakesBackTheComputersReplyAndTheSameThrowsFall(t *testing.T) {
	r := newRig(t, yutgame.Definition)
	r.must(r.Start(againstGreedy()))
	r.Resume(0)
	for r.action().Throw || r.seat() == 1 {
		r.must(r.Act(r.action()))
	}
	chosenAt := len(r.Game().Moves())
	playTurn := func() []yutnori.Move {
		r.must(r.Act(r.action()))
		r.clock.Advance(time.Second)
		return r.Game().Moves()
	}
	first := playTurn()
	r.must(r.Undo())
	if moves := len(r.Game().Moves()); moves != chosenAt || len(first) <= chosenAt+1 || !r.Game().Help.Undo {
		t.Fatalf("Undo kept %d of %v, want %d", moves, first, chosenAt)
	}
	if again := playTurn(); !slices.Equal(again, first) {
		t.Errorf("played %v, and then %v", first, again)
	}
}
