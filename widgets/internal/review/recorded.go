package review

import (
	"madang/gamecore/record"
	"madang/widgets/internal/screen"
)

// Recorded is the part of a Subject that is the same for every game.
type Recorded[O record.Options[S], S record.State[S, M], M record.Move] struct {
	Env  *screen.Env
	Game *record.Record[O, S, M]
	slot *screen.Slot[O, S, M]
	play screen.Screen
}

// NewRecorded copies a game. A retry goes into slot, and is shown on the screen play.
func NewRecorded[O record.Options[S], S record.State[S, M], M record.Move](
	env *screen.Env, game *record.Record[O, S, M], slot *screen.Slot[O, S, M], play screen.Screen,
) Recorded[O, S, M] {
	return Recorded[O, S, M]{env, game.Prefix(len(game.Moves())), slot, play}
}

// Moves implements Subject.
func (r Recorded[O, S, M]) Moves() int { return len(r.Game.Moves()) }

// At returns the state after a number of moves.
func (r Recorded[O, S, M]) At(index int) S { return r.Game.Prefix(index).State() }

// CanRetry implements Subject.
func (r Recorded[O, S, M]) CanRetry(index int) bool {
	return index < r.Moves() || !r.Game.State().Over()
}

// Retry implements Subject. The new game is marked as helped: its player has seen the coach.
func (r Recorded[O, S, M]) Retry(index int) {
	game := r.Game.Prefix(index)
	game.Help = record.Help{Hints: true, Undo: game.Help.Undo || index < r.Moves()}
	r.slot.Adopt(game)
	r.Env.Open(r.play)
}

// Replaces implements Subject.
func (r Recorded[O, S, M]) Replaces() bool { return r.slot.Unfinished() }

// ShareItem implements Subject.
func (r Recorded[O, S, M]) ShareItem() screen.MenuItem {
	return screen.ShareItem(r.Env, func() *record.Record[O, S, M] { return r.Game })
}
