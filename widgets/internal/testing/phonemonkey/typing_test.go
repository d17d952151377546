//go:build mobile

package main

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/internal/driver/mobile/event/key"
	"fyne.io/fyne/v2/internal/driver/mobile/event/touch"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
)

func TestTheFieldStaysInSightAndTheNextTapLands(t *testing.T) {
	const add = "Add"
	for name, c := range map[string]struct {
		raiseKeyboard func(hand)
		person        rune // the household takes a name only once
	}{
		"the window shrinks": {func(h hand) { h.resize(360, 450) }, '윷'},
		"an inset covers it": {func(h hand) { h.showKeyboard(true) }, '모'},
	} {
		t.Run(name, func(t *testing.T) {
			h := atHome(t)
			h.tap("Round this screen")
			h.tap("+ Person")
			h.tap("Name")
			field := h.control("Name")
			if field.point(1, 1).Y < 450 {
				t.Fatalf("the keyboard would not cover the field at %v", field.area)
			}
			c.raiseKeyboard(h)
			h.press(key.Event{Rune: c.person})
			if field = h.control(string(c.person)); field.point(1, 1).Y > 450 {
				t.Errorf("the field is under the keyboard, at %v", field.area)
			}

			h.pause()
			aim := h.control(add).point(0.5, 0.5)
			h.touch(0, touch.TypeBegin, aim)
			h.resize(360, 740) // the touch has closed the keyboard
			if h.control(add).overlaps(area{aim, fyne.NewSquareSize(1)}) {
				t.Fatal("the layout has not moved under the finger")
			}
			h.touch(0, touch.TypeEnd, aim)
			if !slices.Contains(h.texts(), "Added: "+string(c.person)) {
				t.Fatalf("nobody was added among %q", h.texts())
			}
		})
	}
}

// The driver sends a key and then its letter to the focus, and panics if the key has ended the focus.
func TestAHardwareKeyAfterTabSteers(t *testing.T) {
	moves := playJourney(t, 0.3, func(h thumbs) {
		h.press(key.Event{Code: key.CodeTab, Rune: '\t'})
		h.press(key.Event{Code: key.CodeW, Rune: 'w'})
	})
	if count(moves, journey.Move{Direction: grid.Up}) == 0 {
		t.Errorf("moves %v", moves)
	}
}
