package snake

import "madang/gamecore/grid"

// Move is one step of the clock. The zero Move goes straight on.
type Move struct {
	// Turn is the new heading. The opposite of the present one is ignored.
	Turn grid.Direction
}

// MarshalText writes "up", "right", "down", "left", or "-" for straight on.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.Turn.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (m *Move) UnmarshalText(text []byte) (err error) {
	m.Turn, err = grid.ParseDirection(string(text))
	return err
}
