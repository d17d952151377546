package saves_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/schedule"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
	"madang/gamecore/turnbased"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
)

// reporter is what testing.T and rapid.T have in common.
type reporter interface {
	Helper()
	Errorf(string, ...any)
	Fatalf(string, ...any)
}

// table is one copy of the app, with one game open and every event noted.
type table[O record.Options[S], S record.State[S, M], M record.Move] struct {
	*match.Match[O, S, M]
	*saves.Autosave[O, S, M]
	t      reporter
	rules  turnbased.Definition[O, S, M]
	slot   *saves.Slot[O, S, M]
	shelf  history.Shelf
	clock  *schedule.Manual
	seed   uint64
	events []match.Event[O, S, M]
}

type (
	gridTable = table[tictactoe.Options, tictactoe.Board, tictactoe.Cell]
	yutTable  = table[yutnori.Options, yutnori.State, yutnori.Move]
)

func (tb *table[O, S, M]) open(files store.Files) {
	tb.clock = schedule.NewManual()
	tb.shelf = history.Shelf{Store: gametest.Store(tb.t, files), Game: tb.rules.Defaults().Game()}
	tb.slot = saves.NewSlot[O, S, M](tb.shelf.Store, tb.clock.Now, tb.rules)
	if saved := tb.slot.Saved(); saved != nil {
		tb.seed = saved.Seed() + 1000 // every copy's clock starts at the same time
	}
	tb.Match = match.New(tb.rules, match.Config{
		Clock: tb.clock, Rand: rand.New(rand.NewPCG(1, 0)),
		NewSeed: func() uint64 {
			tb.seed++
			return tb.seed
		},
	})
	tb.Autosave = saves.NewAutosave(tb.Match, tb.slot)
	tb.Watch(func(e match.Event[O, S, M]) { tb.events = append(tb.events, e) })
	tb.OpenSaved()
}

func (tb *table[O, S, M]) Start(options O) error { return tb.Autosave.Start(options) }

// BringBack opens the game that was last started, of those that are kept.
func (tb *table[O, S, M]) BringBack() error {
	kept := tb.slot.Kept()
	if len(kept) == 0 {
		return match.ErrNoGame
	}
	return tb.Autosave.BringBack(kept[0].Name)
}

func openGrid(t reporter, files store.Files) *gridTable {
	tb := &gridTable{t: t, rules: tictactoe.Definition}
	tb.open(files)
	return tb
}

func openYut(t reporter, files store.Files) *yutTable {
	tb := &yutTable{t: t, rules: yutgame.Definition}
	tb.open(files)
	return tb
}

var twoPeople = tictactoe.Options{Size: 3, Line: 3}

func againstGreedy() yutnori.Options {
	return yutnori.Options{Rules: yutnori.Rules{Pieces: 2}, Sides: []yutnori.Side{{Name: "Kim"}, {Computer: yutnori.Greedy}}}
}

func (tb *table[O, S, M]) must(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatalf("refused: %v", err)
	}
}

func (tb *table[O, S, M]) seat() int { return tb.rules.Turn(tb.Game().State()) }

func (tb *table[O, S, M]) computersTurn() bool {
	return !tb.Game().State().Over() && tb.rules.IsComputer(tb.Game().Options(), tb.seat())
}

// action returns the throw that is owed, or else one of the legal moves.
func (tb *table[O, S, M]) action(choice int) match.Action[M] {
	action := match.Action[M]{Seat: tb.seat(), Revision: tb.Revision()}
	_, action.Throw = tb.rules.Cast(tb.Game())
	if !action.Throw {
		legal := tb.rules.Choices(tb.Game().State())
		action.Move = legal[choice%len(legal)]
	}
	return action
}

func (tb *table[O, S, M]) play(moves ...M) {
	tb.t.Helper()
	for _, move := range moves {
		tb.must(tb.Act(match.Action[M]{Seat: tb.seat(), Revision: tb.Revision(), Move: move}))
	}
}

// finish plays a game out, in which people choose at random.
func (tb *table[O, S, M]) finish() {
	tb.t.Helper()
	tb.Resume(0)
	random := rand.New(rand.NewPCG(2, 0))
	for turns := 0; !tb.Game().State().Over(); turns++ {
		switch {
		case turns > 10_000:
			tb.t.Fatalf("the game stands still at %v", tb.Game().Moves())
		case tb.computersTurn():
			tb.clock.Advance(time.Second)
		default:
			tb.must(tb.Act(tb.action(random.Int())))
		}
	}
	tb.clock.Advance(time.Second)
}

func (tb *table[O, S, M]) entries() []history.Entry { return tb.shelf.Entries(context.Background()) }

func (tb *table[O, S, M]) encoded() string { return string(gametest.Must(tb.Game().Encode())) }

// copied returns the open game as someone else would receive it.
func (tb *table[O, S, M]) copied() *record.Record[O, S, M] {
	return gametest.Must(record.Decode[O, S, M]([]byte(gametest.Must(tb.Game().Text()))))
}

// Ends of a game on 3×3 between two people.
var (
	xWins = []tictactoe.Cell{0, 3, 1, 4, 2}
	oWins = []tictactoe.Cell{0, 3, 1, 4, 8, 5}
	drawn = []tictactoe.Cell{0, 1, 2, 4, 3, 5, 7, 6, 8}
)

// playSeries leaves the last game finished on the board.
func playSeries(tb *gridTable, games ...[]tictactoe.Cell) {
	tb.t.Helper()
	for _, cells := range games {
		tb.must(tb.Start(twoPeople))
		tb.play(cells...)
	}
}

func checkTally(tb *gridTable, x, o, draws int) {
	tb.t.Helper()
	if got, want := tictactoe.TallyOf(tb.Game()), (tictactoe.Tally{X: x, O: o, Draws: draws}); got != want {
		tb.t.Errorf("the tally is %+v, want %+v", got, want)
	}
}

func (tb *table[O, S, M]) checkCounted(want, listed int) {
	tb.t.Helper()
	if entries := tb.entries(); history.Total(entries).Games != want || len(entries) != listed {
		tb.t.Errorf("want %d games counted of %d listed: %+v", want, listed, entries)
	}
}

// easyFirst has the computer choose any of 25 cells.
var easyFirst = tictactoe.Options{Size: 5, Line: 4, Computer: tictactoe.Easy, ComputerMark: tictactoe.X}

// checkRefused checks the cause, and that nothing changed.
func (tb *table[O, S, M]) checkRefused(want error, do func() error) {
	tb.t.Helper()
	describe := func() string {
		if tb.Game() == nil {
			return fmt.Sprint(tb.Revision(), tb.slot.Saved())
		}
		return fmt.Sprint(tb.Revision(), len(tb.events), tb.encoded(), tb.slot.Playing() == tb.Game())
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
