package review

import (
	"madang/gamecore/record"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/turns"
)

// Recorded is the part of a Subject that is the same for every game.
type Recorded[O record.Options[S], S record.State[S, M], M record.Move] struct {
	Env   *screen.Env
	Game  *record.Record[O, S, M]
	table *turns.SavedTable[O, S, M]
}

// NewRecorded returns the subject for a game. A retry is played at the table.
func NewRecorded[O record.Options[S], S record.State[S, M], M record.Move](
	env *screen.Env, game *record.Record[O, S, M], table *turns.SavedTable[O, S, M],
) Recorded[O, S, M] {
	return Recorded[O, S, M]{env, game, table}
}

// Moves implements Subject.
func (r Recorded[O, S, M]) Moves() int { return len(r.Game.Moves()) }

// CanRetry implements Subject.
func (r Recorded[O, S, M]) CanRetry(index int) bool {
	return index < r.Game.Options().MostMoves() && !r.Game.Prefix(index).State().Over()
}

// Retry implements Subject.
func (r Recorded[O, S, M]) Retry(index int) {
	r.Env.Replace(r.Game.Options().Game(), func() { r.table.PlayOn(r.Game, index) })
}

// ShareItem implements Subject.
func (r Recorded[O, S, M]) ShareItem() screen.MenuItem {
	return screen.ShareItem(r.Env, func() *record.Record[O, S, M] { return r.Game })
}
