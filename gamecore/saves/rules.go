package saves

import (
	"madang/gamecore/history"
	"madang/gamecore/record"
)

// Rules are what a slot asks of a game. A turnbased.Definition has them, and says what each means.
type Rules[O record.Options[S], S record.State[S, M], M record.Move] interface {
	Defaults() O
	Decided(S) bool
	LeadsOn(O, S) bool
	Summarise(*record.Record[O, S, M]) history.Entry
}

// Single returns the rules of a game that stands alone, and is decided only when it is over.
func Single[O record.Options[S], S record.State[S, M], M record.Move](
	defaults func() O, summarise func(*record.Record[O, S, M]) history.Entry,
) Rules[O, S, M] {
	return single[O, S, M]{defaults, summarise}
}

type single[O record.Options[S], S record.State[S, M], M record.Move] struct {
	defaults  func() O
	summarise func(*record.Record[O, S, M]) history.Entry
}

func (s single[O, S, M]) Defaults() O                                       { return s.defaults() }
func (single[O, S, M]) Decided(state S) bool                                { return state.Over() }
func (single[O, S, M]) LeadsOn(O, S) bool                                   { return false }
func (s single[O, S, M]) Summarise(g *record.Record[O, S, M]) history.Entry { return s.summarise(g) }
