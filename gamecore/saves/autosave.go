package saves

import (
	"reflect"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/record"
)

// Autosave listens to a match, and keeps its game in a slot.
type Autosave[O record.Options[S], S record.State[S, M], M record.Move] struct {
	slot  *Slot[O, S, M]
	match *match.Match[O, S, M]
}

// NewAutosave comes before any watcher that shows the match, so that a kill loses nothing that was seen.
func NewAutosave[O record.Options[S], S record.State[S, M], M record.Move](
	m *match.Match[O, S, M], slot *Slot[O, S, M],
) *Autosave[O, S, M] {
	a := &Autosave[O, S, M]{slot, m}
	m.Guard = a.pickUp
	m.Watch(a.save)
	return a
}

func (a *Autosave[O, S, M]) save(event match.Event[O, S, M]) {
	switch event.Change {
	case match.Opened: // from the slot
	case match.Started:
		a.slot.Replace(event.After)
	case match.Rematched: // the finished game has lost nothing, so it is not kept
		a.slot.Save(event.After)
	default:
		a.slot.Revise(event.Before, event.After)
	}
}

// pickUp opens a game that another copy of the app has saved, rather than let the match write over it.
func (a *Autosave[O, S, M]) pickUp() error {
	if !a.slot.Refresh() {
		return nil
	}
	a.match.Open(a.slot.Saved())
	return match.ErrStale
}

// OpenSaved opens the slot's latest game, and tells whether there is one.
func (a *Autosave[O, S, M]) OpenSaved() bool {
	a.slot.Refresh()
	if saved := a.slot.Saved(); saved != a.match.Game() {
		a.match.Open(saved)
	}
	return a.match.Game() != nil
}

// Start begins a new game after the saved one, or says what is wrong with the options.
func (a *Autosave[O, S, M]) Start(options O) error {
	a.OpenSaved()
	return a.match.Start(options)
}

// PlayOn opens a copy of another game's first moves. Short of the last move it is
// practice, and counts for nothing. From the last it is the same game, counted once.
func (a *Autosave[O, S, M]) PlayOn(other *record.Record[O, S, M], moves int) error {
	from := other.Prefix(moves)
	if from.State().Over() {
		return match.ErrOver
	}
	if from.Full() {
		return &record.MoveLimitError{Limit: from.Options().MostMoves()}
	}
	a.slot.Refresh()
	saved, practice := a.slot.Saved(), other.Practice || moves < len(other.Moves())
	options := a.match.Rules().Follow(saved, other.Options(), true)
	if !practice && saved != nil && sameGame(saved, other) && !saved.State().Over() {
		options = saved.Options() // a game does not follow itself
	}
	game, err := from.With(options, from.Seed())
	if err != nil {
		return err
	}
	if practice {
		game.Started, game.Practice = time.Time{}, true
	}
	a.slot.Replace(game)
	a.match.Open(game)
	return nil
}

func sameGame[O record.Options[S], S record.State[S, M], M record.Move](a, b *record.Record[O, S, M]) bool {
	return a.Seed() == b.Seed() && a.Started.Equal(b.Started) && reflect.DeepEqual(a.Options(), b.Options())
}

// BringBack opens the game that was last replaced. It keeps its own running
// score, unless the games since have carried that further.
func (a *Autosave[O, S, M]) BringBack() error {
	a.slot.Refresh()
	outgoing := a.slot.Saved()
	if !a.slot.BringBack() {
		return match.ErrNoGame
	}
	wanted, rules := a.slot.Saved(), a.match.Rules()
	carried, afresh := rules.Follow(outgoing, wanted.Options(), false), rules.Follow(nil, wanted.Options(), false)
	if game, err := wanted.With(carried, wanted.Seed()); err == nil && !reflect.DeepEqual(carried, afresh) {
		a.slot.Save(game)
	}
	a.match.Open(a.slot.Saved())
	return nil
}
