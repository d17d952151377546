package match

import (
	"reflect"
	"time"

	"madang/gamecore/record"
)

// OpenSaved opens the slot's latest game, and tells whether there is one.
func (m *Match[O, S, M]) OpenSaved() bool {
	m.config.Slot.Refresh()
	if m.config.Slot.Saved() != m.game {
		m.openSaved()
	}
	return m.game != nil
}

func (m *Match[O, S, M]) openSaved() {
	m.game = m.config.Slot.Saved()
	m.tell(Event[S, M]{Change: Opened})
}

// Start opens a new game, or says what is wrong with the options.
func (m *Match[O, S, M]) Start(options O) error {
	return m.start(m.follow(options, false), m.config.Slot.Replace)
}

// Rematch opens the game that follows a finished one.
func (m *Match[O, S, M]) Rematch() error {
	if err := m.checkCurrent(); err != nil {
		return err
	}
	if !m.game.State().Over() {
		return ErrNotOver
	}
	return m.start(m.config.Flow.Rematch(m.game), m.config.Slot.Succeed)
}

func (m *Match[O, S, M]) start(options O, save func(*record.Record[O, S, M])) error {
	game, err := record.New[O, S, M](options, m.config.NewSeed())
	if err != nil {
		return err
	}
	save(game)
	m.openSaved()
	return nil
}

// PlayOn opens a copy of another game's first moves. Short of the last move it is
// practice, and counts for nothing. From the last it is the same game, counted once.
func (m *Match[O, S, M]) PlayOn(other *record.Record[O, S, M], moves int) error {
	from := other.Prefix(moves)
	if from.State().Over() {
		return ErrOver
	}
	if from.Full() {
		return &record.MoveLimitError{Limit: from.Options().MostMoves()}
	}
	practice := other.Practice || moves < len(other.Moves())
	options := m.follow(other.Options(), true)
	if saved := m.config.Slot.Saved(); !practice && saved != nil && sameGame(saved, other) && !saved.State().Over() {
		options = saved.Options() // a game does not follow itself
	}
	game, err := withOptions(from, options)
	if err != nil {
		return err
	}
	if practice {
		game.Started, game.Practice = time.Time{}, true
	}
	m.config.Slot.Replace(game)
	m.openSaved()
	return nil
}

func sameGame[O record.Options[S], S record.State[S, M], M record.Move](a, b *record.Record[O, S, M]) bool {
	return a.Seed() == b.Seed() && a.Started.Equal(b.Started) && reflect.DeepEqual(a.Options(), b.Options())
}

// BringBack opens the game that was last replaced. It keeps its own running
// score, unless the games since have carried that further.
func (m *Match[O, S, M]) BringBack() error {
	slot, flow := m.config.Slot, m.config.Flow
	slot.Refresh()
	outgoing := slot.Saved()
	if !slot.BringBack() {
		return ErrNoGame
	}
	options := slot.Saved().Options()
	carried, afresh := flow.Follow(outgoing, options, false), flow.Follow(nil, options, false)
	if !reflect.DeepEqual(carried, afresh) {
		if game, err := withOptions(slot.Saved(), carried); err == nil {
			slot.Save(game)
		}
	}
	m.openSaved()
	return nil
}

// withOptions returns the same game under options that differ only in what Follow or Amend changes.
func withOptions[O record.Options[S], S record.State[S, M], M record.Move](
	from *record.Record[O, S, M], options O,
) (*record.Record[O, S, M], error) {
	game, err := record.New[O, S, M](options, from.Seed())
	if err != nil {
		return nil, err
	}
	for _, move := range from.Moves() {
		if err := game.Play(move); err != nil {
			return nil, err
		}
	}
	game.Started, game.Help, game.Practice = from.Started, from.Help, from.Practice
	return game, nil
}

func (m *Match[O, S, M]) follow(options O, borrowed bool) O {
	m.config.Slot.Refresh()
	return m.config.Flow.Follow(m.config.Slot.Saved(), options, borrowed)
}
