package match_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/schedule"
	"madang/gamecore/tictactoe"
	"madang/gamecore/turnbased"
	"madang/gamecore/yutnori"
)

type (
	gridAction = match.Action[tictactoe.Cell]
	gridEvent  = match.Event[tictactoe.Options, tictactoe.Board, tictactoe.Cell]
	gridRig    = rig[tictactoe.Options, tictactoe.Board, tictactoe.Cell]
	yutAction  = match.Action[yutnori.Move]
)

var (
	twoPeople = tictactoe.Options{Size: 3, Line: 3}
	xWins     = []tictactoe.Cell{0, 3, 1, 4, 2}
)

func againstGreedy() yutnori.Options {
	return yutnori.Options{Rules: yutnori.Rules{Pieces: 2}, Sides: []yutnori.Side{{Name: "Kim"}, {Computer: yutnori.Greedy}}}
}

// rig is a match with every event noted.
type rig[O record.Options[S], S record.State[S, M], M record.Move] struct {
	*match.Match[O, S, M]
	t      *testing.T
	clock  *schedule.Manual
	events []match.Event[O, S, M]
}

func newRig[O record.Options[S], S record.State[S, M], M record.Move](t *testing.T, rules turnbased.Definition[O, S, M]) *rig[O, S, M] {
	r := &rig[O, S, M]{t: t, clock: schedule.NewManual()}
	r.Match = match.New(rules, match.Config{Clock: r.clock, NewSeed: func() uint64 { return 1 }, Rand: rand.New(rand.NewPCG(1, 0))})
	r.Watch(func(e match.Event[O, S, M]) { r.events = append(r.events, e) })
	return r
}

func (r *rig[O, S, M]) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatalf("refused: %v", err)
	}
}

func (r *rig[O, S, M]) seat() int { return r.Rules().Turn(r.Game().State()) }

// action returns the throw that is owed, or else the first legal move.
func (r *rig[O, S, M]) action() match.Action[M] {
	_, owed := r.Rules().Cast(r.Game())
	return match.Action[M]{Seat: r.seat(), Revision: r.Revision(), Throw: owed, Move: r.Rules().Choices(r.Game().State())[0]}
}

func (r *rig[O, S, M]) play(moves ...M) {
	r.t.Helper()
	for _, move := range moves {
		r.must(r.Act(match.Action[M]{Seat: r.seat(), Revision: r.Revision(), Move: move}))
	}
}

// checkRefused checks the cause, and that nothing changed.
func (r *rig[O, S, M]) checkRefused(want error, do func() error) {
	r.t.Helper()
	game, revision, told := r.Game(), r.Revision(), len(r.events)
	if err := do(); !errors.Is(err, want) || r.Game() != game || r.Revision() != revision || len(r.events) != told {
		r.t.Errorf("%v, want %v, with the events %+v", err, want, r.events[told:])
	}
}

func (r *rig[O, S, M]) checkActRefused(want error, action match.Action[M]) {
	r.t.Helper()
	action.Revision += r.Revision()
	r.checkRefused(want, func() error { return r.Act(action) })
}
