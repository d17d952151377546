package grid

import (
	"fmt"
	"slices"
)

// Direction is one of the four ways out of a cell, or None.
type Direction uint8

// The directions, clockwise.
const (
	None Direction = iota
	Up
	Right
	Down
	Left
)

var directionNames = [...]string{"-", "up", "right", "down", "left"}

// Directions returns the four directions, clockwise from Up.
func Directions() [4]Direction { return [...]Direction{Up, Right, Down, Left} }

// ParseDirection reads what String writes.
func ParseDirection(name string) (Direction, error) {
	i := slices.Index(directionNames[:], name)
	if i < 0 {
		return None, fmt.Errorf("%q is not up, right, down, left or -", name)
	}
	return Direction(i), nil
}

// Valid reports whether d is one of the four directions or None.
func (d Direction) Valid() bool { return d <= Left }

// Opposite returns the way back. The opposite of None is None.
func (d Direction) Opposite() Direction {
	if d == None {
		return None
	}
	return (d+1)%4 + 1
}

// String returns "up", "right", "down", "left", or "-" for None.
func (d Direction) String() string {
	if !d.Valid() {
		return fmt.Sprintf("direction(%d)", uint8(d))
	}
	return directionNames[d]
}
