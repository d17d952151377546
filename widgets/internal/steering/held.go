package steering

import (
	"slices"

	"madang/gamecore/grid"
)

// Held passes presses and releases on, and remembers what is down. A game forgets
// its input at a pause, and a thumb or a key that stays down says nothing more.
type Held struct {
	OnPress, OnRelease func(grid.Direction)
	down               []grid.Direction
}

// Press tells that a direction went down.
func (h *Held) Press(d grid.Direction) {
	if !slices.Contains(h.down, d) {
		h.down = append(h.down, d)
	}
	h.OnPress(d)
}

// Release tells that a direction came up.
func (h *Held) Release(d grid.Direction) {
	h.down = slices.DeleteFunc(h.down, func(other grid.Direction) bool { return other == d })
	h.OnRelease(d)
}

// PressAgain presses all that is still down, in the order in which it went down.
func (h *Held) PressAgain() {
	for _, d := range slices.Clone(h.down) {
		h.OnPress(d)
	}
}

// Forget is for when releases will no longer arrive.
func (h *Held) Forget() { h.down = nil }
