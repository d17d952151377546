package journey

import (
	"strings"

	"madang/gamecore/grid"
)

const wallSuffix = "+wall"

// Move is one step of the clock. The zero Move stands still.
type Move struct {
	// Direction must lead to an open cell.
	Direction grid.Direction
	// Wall builds a wall on the cell that the player leaves.
	Wall bool
}

// MarshalText writes the direction, or "-" for standing still, and then "+wall"
// if the move builds one.
func (m Move) MarshalText() ([]byte, error) {
	text := []byte(m.Direction.String())
	if m.Wall {
		text = append(text, wallSuffix...)
	}
	return text, nil
}

// UnmarshalText reads what MarshalText writes.
func (m *Move) UnmarshalText(text []byte) error {
	name, wall := strings.CutSuffix(string(text), wallSuffix)
	direction, err := grid.ParseDirection(name)
	if err != nil {
		return err
	}
	*m = Move{direction, wall}
	return nil
}
