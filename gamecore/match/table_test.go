package match_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/schedule"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
	tictactoeflow "madang/gamecore/tictactoe/flow"
	"madang/gamecore/yutnori"
	yutnoriflow "madang/gamecore/yutnori/flow"
)

func TestMain(m *testing.M) { gametest.RunSeeded(m) }

// reporter is what testing.T and rapid.T have in common.
type reporter interface {
	Helper()
	Errorf(string, ...any)
	Fatalf(string, ...any)
}

// table is one copy of the app, with one game open and every event noted.
type table[O record.Options[S], S record.State[S, M], M record.Move] struct {
	*match.Match[O, S, M]
	t      reporter
	flow   match.Flow[O, S, M]
	slot   *saves.Slot[O, S, M]
	shelf  history.Shelf
	clock  *schedule.Manual
	events []match.Event[S, M]
	// legal lists what a person may enter in a state.
	legal func(S) []M
}

type (
	gridTable = table[tictactoe.Options, tictactoe.Board, tictactoe.Cell]
	yutTable  = table[yutnori.Options, yutnori.State, yutnori.Move]
)

func (tb *table[O, S, M]) open(files store.Files, defaults func() O, summarise func(*record.Record[O, S, M]) history.Entry) {
	tb.clock = schedule.NewManual()
	tb.shelf = history.Shelf{Store: gametest.Store(tb.t, files), Game: defaults().Game()}
	tb.slot = saves.NewSlot(tb.shelf.Store, tb.clock.Now, defaults, summarise)
	seed := uint64(0)
	if saved := tb.slot.Saved(); saved != nil {
		seed = saved.Seed() + 1000 // every copy's clock starts at the same time
	}
	tb.Match = match.New(match.Config[O, S, M]{
		Flow: tb.flow, Slot: tb.slot, Clock: tb.clock, Whims: rand.New(rand.NewPCG(1, 0)),
		NewSeed: func() uint64 {
			seed++
			return seed
		},
	})
	tb.Watch(func(e match.Event[S, M]) { tb.events = append(tb.events, e) })
	tb.OpenSaved()
}

func openGrid(t reporter, files store.Files) *gridTable {
	tb := &gridTable{t: t, flow: tictactoeflow.Flow{}, legal: freeCells}
	tb.open(files, tictactoe.DefaultOptions, tictactoeflow.Summarise)
	return tb
}

func freeCells(board tictactoe.Board) (cells []tictactoe.Cell) {
	for cell := range tictactoe.Cell(board.Size() * board.Size()) {
		if board.At(cell) == tictactoe.None {
			cells = append(cells, cell)
		}
	}
	return cells
}

func openYut(t reporter, files store.Files) *yutTable {
	tb := &yutTable{t: t, flow: yutnoriflow.Flow{}, legal: yutMoves}
	tb.open(files, yutnori.DefaultOptions, yutnoriflow.Summarise)
	return tb
}

func yutMoves(state yutnori.State) []yutnori.Move {
	if state.Phase == yutnori.Throwing {
		return []yutnori.Move{{Throw: yutnori.Geol}, {Throw: yutnori.Gae}, {Throw: yutnori.Mo}, {Throw: yutnori.BackDo}}
	}
	return state.AppendMoves(nil)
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

func (tb *table[O, S, M]) seat() int { return tb.flow.Turn(tb.Game().State()) }

func (tb *table[O, S, M]) computersTurn() bool {
	return !tb.Game().State().Over() && tb.flow.IsComputer(tb.Game().Options(), tb.seat())
}

// action returns the throw that is owed, or else one of the legal moves.
func (tb *table[O, S, M]) action(choice int) match.Action[M] {
	action := match.Action[M]{Seat: tb.seat(), Revision: tb.Revision()}
	_, action.Throw = tb.flow.Cast(tb.Game())
	if !action.Throw {
		legal := tb.legal(tb.Game().State())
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
	if got, want := tictactoeflow.Tally(tb.Game()), (tictactoe.Tally{X: x, O: o, Draws: draws}); got != want {
		tb.t.Errorf("the tally is %+v, want %+v", got, want)
	}
}

func (tb *table[O, S, M]) checkCounted(want, listed int) {
	tb.t.Helper()
	if entries := tb.entries(); history.Total(entries).Games != want || len(entries) != listed {
		tb.t.Errorf("want %d games counted of %d listed: %+v", want, listed, entries)
	}
}
