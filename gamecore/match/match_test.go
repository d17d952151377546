package match_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori"
)

type (
	gridAction = match.Action[tictactoe.Cell]
	gridEvent  = match.Event[tictactoe.Board, tictactoe.Cell]
	yutAction  = match.Action[yutnori.Move]
)

func TestAWholeGameOfTicTacToe(t *testing.T) {
	tb := openGrid(t, store.Memory())
	tb.must(tb.Start(tictactoe.Options{Size: 3, Line: 3, Computer: tictactoe.Perfect, ComputerMark: tictactoe.O}))
	tb.NoteHint()
	tb.finish()
	entries := tb.entries()
	if len(entries) != 1 {
		t.Fatalf("filed %+v", entries)
	}
	want := history.Entry{
		Name: entries[0].Name, Ended: entries[0].Ended,
		Kind: "perfect", Board: "3x3/3", Result: history.Drawn, Help: record.Help{Hints: true},
	}
	if entries[0] != want || !want.Ended.After(tb.Game().Started) || string(tb.shelf.Record(want)) != tb.encoded() {
		t.Errorf("%s was filed as %+v", tb.encoded(), entries[0])
	}
	if last := saves.LastFinished(tb.shelf.Store); last != "tictactoe" || !tb.clock.Idle() {
		t.Errorf("the last finished game is %q, or something is still scheduled", last)
	}
}

func TestAWholeGameOfYutnori(t *testing.T) {
	files := store.Memory()
	tb := openYut(t, files)
	tb.must(tb.Start(yutnori.Options{
		Rules: yutnori.Family(), OpeningThrow: true,
		Sides: []yutnori.Side{{Name: "Kim"}, {Computer: yutnori.Beginner}, {Name: "Lee"}, {Computer: yutnori.Greedy}},
	}))
	tb.finish()
	entries, state := tb.entries(), tb.Game().State()
	if len(entries) != 1 || entries[0].Kind != "beginner" || entries[0].Winner != int(state.Seat)+1 {
		t.Fatalf("filed %+v", entries)
	}
	counted := 0
	for _, count := range slices.Concat(entries[0].Throws.People, entries[0].Throws.Computers) {
		counted += count
	}
	if counted != state.Throws || len(tb.events) != 1+len(tb.Game().Moves()) {
		t.Errorf("%d of %d throws were counted, and %d events told", counted, state.Throws, len(tb.events))
	}
	if reopened := openYut(t, files).encoded(); reopened != tb.encoded() {
		t.Errorf("reopened as %s", reopened)
	}
}

// checkRefused checks the cause, and that nothing changed.
func (tb *table[O, S, M]) checkRefused(want error, do func() error) {
	tb.t.Helper()
	describe := func() string {
		if tb.Game() == nil {
			return fmt.Sprint(tb.Revision(), tb.slot.Saved())
		}
		return fmt.Sprint(tb.Revision(), len(tb.events), tb.encoded(), tb.slot.Saved() == tb.Game())
	}
	before := describe()
	if err := do(); !errors.Is(err, want) || describe() != before {
		tb.t.Errorf("%v, want %v; %s became %s", err, want, before, describe())
	}
}

func (tb *table[O, S, M]) checkActRefused(want error, action match.Action[M]) {
	tb.t.Helper()
	action.Revision += tb.Revision()
	tb.checkRefused(want, func() error { return tb.Act(action) })
}

func TestEachRefusalHasItsCause(t *testing.T) {
	tb := openGrid(t, store.Memory())
	tb.NoteHint()
	tb.checkActRefused(match.ErrNoGame, gridAction{})
	for _, do := range []func() error{tb.Undo, tb.Rematch, tb.BringBack} {
		tb.checkRefused(match.ErrNoGame, do)
	}

	tb.must(tb.Start(twoPeople))
	tb.checkRefused(match.ErrNothingToUndo, tb.Undo)
	tb.play(xWins[0])
	tb.checkRefused(match.ErrNotOver, tb.Rematch)
	tb.checkRefused(match.ErrNoGame, tb.BringBack)
	tb.checkActRefused(match.ErrStale, gridAction{Seat: 1, Move: 4, Revision: -1})
	tb.checkActRefused(match.ErrOutOfTurn, gridAction{Seat: 0, Move: 4})
	tb.checkActRefused(match.ErrOutOfTurn, gridAction{Seat: 7, Move: 4})
	tb.checkActRefused(match.ErrNoThrowOwed, gridAction{Seat: 1, Throw: true})
	tb.checkActRefused(match.ErrIllegal, gridAction{Seat: 1, Move: xWins[0]})
	tb.checkActRefused(match.ErrIllegal, gridAction{Seat: 1, Move: -1})
	if before := tb.encoded(); tb.Start(tictactoe.Options{Size: 9}) == nil || tb.encoded() != before {
		t.Error("options that start no game replaced one")
	}

	tb.play(xWins[1:]...)
	tb.checkActRefused(match.ErrOver, gridAction{Seat: 1, Move: 8})
	tb.checkRefused(match.ErrOver, func() error { return tb.PlayOn(tb.Game(), len(xWins)) })
}

func TestOnlyRealSticksLetAPersonNameAThrow(t *testing.T) {
	tb, options := openYut(t, store.Memory()), againstGreedy()
	tb.must(tb.Start(options))
	tb.checkActRefused(match.ErrThrowOwed, yutAction{Move: yutnori.Move{Throw: yutnori.Mo}})

	options.RealSticks = true
	tb.must(tb.Start(options))
	tb.checkActRefused(match.ErrNoThrowOwed, yutAction{Throw: true})
	tb.play(yutnori.Move{Throw: yutnori.BackDo})
	tb.checkActRefused(match.ErrThrowOwed, yutAction{Seat: 1, Move: yutnori.Move{Throw: yutnori.Mo}})
}

func TestAGameStopsAtItsLimitOfMoves(t *testing.T) {
	const passes = `{"format":"madang-record","version":1,"game":"yutnori",
		"options":{"rules":{"pieces":4},"sides":[{},{}],"realSticks":true},"seed":"1","moves":["backdo*9999"]}`
	files, pass := store.Memory(), yutnori.Move{Throw: yutnori.BackDo}
	tb := openYut(t, files)
	tb.must(tb.PlayOn(gametest.Must(record.Decode[yutnori.Options, yutnori.State, yutnori.Move]([]byte(passes))), 9999))
	tb.play(pass)
	tb.checkActRefused(record.ErrTooLarge, yutAction{Seat: tb.seat(), Move: pass})
	tb.checkRefused(record.ErrTooLarge, func() error { return tb.PlayOn(tb.Game(), 10_000) })
	if moves := len(openYut(t, files).Game().Moves()); moves != 10_000 {
		t.Errorf("reopened with %d moves", moves)
	}
}

func TestEventsComeInOrderThoughAWatcherActs(t *testing.T) {
	files := store.Memory()
	tb := openGrid(t, files)
	tb.Watch(func(e gridEvent) {
		if e.Change == match.Moved && e.Seat == 0 {
			tb.play(8)
			tb.must(tb.Undo())
		}
	})
	var told []string
	tb.Watch(func(e gridEvent) {
		told = append(told, fmt.Sprint(e.Revision, e.Change, e.Moves, e.Seat, e.Move, len(freeCells(e.After))))
		if saved := openGrid(t, files).encoded(); saved != tb.encoded() {
			t.Errorf("revision %d was told while the save was %s", e.Revision, saved)
		}
	})
	tb.must(tb.Start(twoPeople))
	tb.play(4)
	want := []string{
		fmt.Sprint(1, match.Opened, 0, 0, 0, 9), fmt.Sprint(2, match.Moved, 1, 0, 4, 8),
		fmt.Sprint(3, match.Moved, 2, 1, 8, 7), fmt.Sprint(4, match.Undone, 1, 0, 0, 8),
	}
	if !slices.Equal(told, want) {
		t.Errorf("told %q, want %q", told, want)
	}
}

func TestUndoTakesBackTheComputersReplyAndTheSameThrowsFall(t *testing.T) {
	tb := openYut(t, store.Memory())
	tb.must(tb.Start(againstGreedy()))
	tb.Resume(0)
	for tb.action(0).Throw || tb.computersTurn() {
		tb.must(tb.Act(tb.action(0)))
	}
	chosenAt := len(tb.Game().Moves())
	playTurn := func() []yutnori.Move {
		tb.must(tb.Act(tb.action(0)))
		tb.clock.Advance(time.Second)
		return tb.Game().Moves()
	}
	first := playTurn()
	tb.must(tb.Undo())
	if moves := len(tb.Game().Moves()); moves != chosenAt || len(first) <= chosenAt+1 || !tb.Game().Help.Undo {
		t.Fatalf("Undo kept %d of %v, want %d", moves, first, chosenAt)
	}
	if again := playTurn(); !slices.Equal(again, first) {
		t.Errorf("played %v, and then %v", first, again)
	}
}

func TestUndoingTheEndTakesTheResultBack(t *testing.T) {
	tb := openGrid(t, store.Memory())
	playSeries(tb, drawn, xWins)
	tb.must(tb.Undo())
	checkTally(tb, 0, 0, 1)
	tb.checkCounted(1, 1)
	tb.play(8, 5)
	checkTally(tb, 0, 1, 1)
	tb.checkCounted(2, 2)
}
