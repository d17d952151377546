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
	case match.Rematched:
		a.slot.StartNext(event.After)
		if next := a.slot.Playing(); next != event.After {
			a.match.Open(next)
		}
	default:
		a.slot.Revise(event.Before, event.After)
	}
}

// pickUp opens a game that another copy of the app has saved, rather than let the match write over it.
func (a *Autosave[O, S, M]) pickUp() error {
	if changed := a.slot.Refresh(); !changed {
		return nil
	}
	a.match.Open(a.slot.Playing())
	return match.ErrStale
}

// OpenSaved opens the player's own game, and tells whether there is one.
func (a *Autosave[O, S, M]) OpenSaved() bool {
	a.slot.PlayOwn()
	saved := a.slot.Saved()
	if saved != nil && saved != a.match.Game() {
		a.match.Open(saved)
	}
	return saved != nil
}

// Start begins a new game after the player's own, or says what is wrong with the options.
func (a *Autosave[O, S, M]) Start(options O) error { return a.match.Start(a.follow(options, false)) }

func (a *Autosave[O, S, M]) follow(options O, borrowed bool) O {
	a.slot.own.refresh()
	return a.match.Rules().Follow(a.slot.Saved(), options, borrowed)
}

// PlayOn opens the first moves of any game as practice, which counts for nothing and displaces no real game.
func (a *Autosave[O, S, M]) PlayOn(other *record.Record[O, S, M], moves int) error {
	from := other.Prefix(moves)
	if from.State().Over() {
		return match.ErrOver
	}
	if from.Full() {
		return &record.MoveLimitError{Limit: from.Options().MostMoves()}
	}
	game, err := from.With(a.follow(other.Options(), true), from.Seed())
	if err != nil {
		return err
	}
	game.Started, game.Practice = time.Time{}, true
	game.Elapsed = 0
	a.slot.Replace(game)
	a.match.Open(game)
	return nil
}

// Reopen opens a game from History as itself, to be played on for places. It displaces no real game.
func (a *Autosave[O, S, M]) Reopen(filed *record.Record[O, S, M]) {
	a.slot.PlayOwn()
	if own := a.slot.Saved(); own == nil || own.Seed() != filed.Seed() || !own.Started.Equal(filed.Started) {
		a.slot.put(a.slot.aside, filed.Copy())
	}
	a.match.Open(a.slot.Playing())
}

// BringBack opens a kept game. It keeps its own running score, unless the games since have carried that further.
func (a *Autosave[O, S, M]) BringBack(name string) error {
	a.slot.own.refresh()
	outgoing := a.slot.Saved()
	if found := a.slot.BringBack(name); !found {
		return match.ErrNoGame
	}
	wanted, rules := a.slot.Playing(), a.match.Rules()
	carried, afresh := rules.Follow(outgoing, wanted.Options(), false), rules.Follow(nil, wanted.Options(), false)
	if game, err := wanted.With(carried, wanted.Seed()); err == nil && !reflect.DeepEqual(carried, afresh) {
		a.slot.Save(game)
	}
	a.match.Open(a.slot.Playing())
	return nil
}
