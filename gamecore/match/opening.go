package match

import "madang/gamecore/record"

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
func (m *Match[O, S, M]) Start(options O) error { return m.start(m.follow(options, false)) }

// Rematch opens the game that follows a finished one.
func (m *Match[O, S, M]) Rematch() error {
	if err := m.checkCurrent(); err != nil {
		return err
	}
	if !m.game.State().Over() {
		return ErrNotOver
	}
	return m.start(m.config.Flow.Rematch(m.game))
}

func (m *Match[O, S, M]) start(options O) error {
	game, err := record.New[O, S, M](options, m.config.NewSeed())
	if err != nil {
		return err
	}
	m.config.Slot.Replace(game)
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
	game, err := record.New[O, S, M](m.follow(other.Options(), true), other.Seed())
	for _, move := range from.Moves() {
		if err == nil {
			err = game.Play(move)
		}
	}
	if err != nil {
		return err
	}
	game.Help, game.Practice = other.Help, other.Practice || moves < len(other.Moves())
	if !game.Practice {
		game.Started = other.Started
	}
	m.config.Slot.Replace(game)
	m.openSaved()
	return nil
}

// BringBack opens the game that was last replaced.
func (m *Match[O, S, M]) BringBack() error {
	if !m.config.Slot.BringBack() {
		return ErrNoGame
	}
	m.openSaved()
	return nil
}

func (m *Match[O, S, M]) follow(options O, borrowed bool) O {
	m.config.Slot.Refresh()
	return m.config.Flow.Follow(m.config.Slot.Saved(), options, borrowed)
}
