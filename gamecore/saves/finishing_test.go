package saves_test

import (
	"slices"
	"testing"

	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori"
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

func TestAGameIsSavedBeforeItIsShown(t *testing.T) {
	files, told := store.Memory(), 0
	tb := openGrid(t, files)
	tb.Watch(func(e match.Event[tictactoe.Options, tictactoe.Board, tictactoe.Cell]) {
		told++
		if saved := openGrid(t, files).encoded(); saved != string(gametest.Must(e.After.Encode())) {
			t.Errorf("event %d was told while the save was %s", told, saved)
		}
	})
	playSeries(tb, xWins)
	tb.must(tb.Undo())
	if told != 2+len(xWins) {
		t.Errorf("%d events", told)
	}
}

func TestWhatCannotGoOnIsNotOpened(t *testing.T) {
	tb := openGrid(t, store.Memory())
	tb.checkRefused(match.ErrNoGame, tb.BringBack)
	playSeries(tb, xWins)
	tb.checkRefused(match.ErrNoGame, tb.BringBack)
	tb.checkRefused(match.ErrOver, func() error { return tb.PlayOn(tb.Game(), len(xWins)) })
}

func TestAGameStopsAtItsLimitOfMoves(t *testing.T) {
	const passes = `{"format":"madang-record","version":1,"game":"yutnori",
		"options":{"rules":{"pieces":4},"sides":[{},{}],"realSticks":true},"seed":"1","moves":["backdo*9999"]}`
	files, pass := store.Memory(), yutnori.Move{Throw: yutnori.BackDo}
	tb := openYut(t, files)
	tb.must(tb.PlayOn(gametest.Must(record.Decode[yutnori.Options, yutnori.State, yutnori.Move]([]byte(passes))), 9999))
	tb.play(pass)
	tb.checkActRefused(record.ErrTooLarge, match.Action[yutnori.Move]{Seat: tb.seat(), Move: pass})
	tb.checkRefused(record.ErrTooLarge, func() error { return tb.PlayOn(tb.Game(), 10_000) })
	if moves := len(gametest.Must(record.DecodeStored[yutnori.Options, yutnori.State, yutnori.Move](gametest.Must(files.Read("yutnori.aside.json")))).Moves()); moves != 10_000 {
		t.Errorf("reopened with %d moves", moves)
	}
}
