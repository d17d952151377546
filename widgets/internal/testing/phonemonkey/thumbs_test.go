//go:build mobile

package main

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/internal/driver/mobile/event/touch"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/gamecore/record"
)

// thumbs are where two thumbs can go. Level 24 starts with a wall to the left and a long way up.
type thumbs struct {
	hand
	up, left, wall fyne.Position
}

var onStatusBar = fyne.NewPos(20, 5)

func TestTwoThumbsInJourney(t *testing.T) {
	up, upWithWall := journey.Move{Direction: grid.Up}, journey.Move{Direction: grid.Up, Wall: true}
	for name, c := range map[string]struct {
		play  func(thumbs)
		walls int
	}{
		"one walks while the other raises a wall": {func(h thumbs) {
			h.touch(0, touch.TypeBegin, h.up)
			h.tapAt(1, h.wall)
		}, 1},
		"lifting one leaves the other's key down": {func(h thumbs) {
			h.touch(0, touch.TypeBegin, h.left)
			h.touch(1, touch.TypeBegin, h.up)
			h.touch(0, touch.TypeEnd, h.left)
		}, 0},
		"one slides off the app and leaves the other's key down": {func(h thumbs) {
			h.touch(0, touch.TypeBegin, h.left)
			h.touch(1, touch.TypeBegin, h.up)
			h.touch(0, touch.TypeMove, onStatusBar)
			h.touch(0, touch.TypeEnd, onStatusBar)
		}, 0},
		"the second slides to another key": {func(h thumbs) {
			h.touch(1, touch.TypeBegin, h.left)
			h.touch(1, touch.TypeMove, h.up)
		}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			h := startJourney(t)
			c.play(h)
			h.runFor(1.4)
			moves := h.movesOnLeaving()
			if walked, walls := count(moves, up)+count(moves, upWithWall), count(moves, upWithWall); walked < 4 || walls != c.walls {
				t.Errorf("moves %v", moves)
			}
		})
	}
}

func TestAThumbThatLiftsOffTheAppLetsGo(t *testing.T) {
	h := startJourney(t)
	h.touch(1, touch.TypeBegin, h.up)
	h.touch(1, touch.TypeMove, onStatusBar)
	h.touch(1, touch.TypeEnd, onStatusBar)
	h.runFor(1.4)
	if moves := h.movesOnLeaving(); count(moves, journey.Move{Direction: grid.Up}) != 1 {
		t.Errorf("moves %v", moves)
	}
}

func TestLeavingTheAppPausesAndLetsGoOfThePad(t *testing.T) {
	h := startJourney(t)
	h.touch(0, touch.TypeBegin, h.up) // the system never reports its end
	before := h.movesOnLeaving()
	h.tap("Resume")
	h.runFor(h.elapsed() + 0.8)
	after := h.movesOnLeaving()[len(before):]
	if len(after) == 0 || count(after, journey.Move{}) != len(after) {
		t.Errorf("after the pause, moves %v", after)
	}
}

func startJourney(t *testing.T) thumbs {
	h := atHome(t)
	h.setUp("Journey to a star")
	h.tap("24", "Start")
	h.pause()
	pad := h.control("Direction pad")
	return thumbs{h, pad.point(0.5, 0.1), pad.point(0.1, 0.5), h.control("Wall").point(0.5, 0.5)}
}

var clockFace = regexp.MustCompile(`^\d+\.\d$`)

// elapsed reads the game's own clock, in seconds.
func (h hand) elapsed() float64 {
	h.Helper()
	texts := h.texts()
	at := slices.IndexFunc(texts, clockFace.MatchString)
	if at < 0 {
		h.Fatalf("no clock among %q", texts)
	}
	seconds, _ := strconv.ParseFloat(texts[at], 64) // it has matched
	return seconds
}

func (h hand) runFor(seconds float64) {
	h.Helper()
	for start := time.Now(); h.elapsed() < seconds; {
		if h.shows("Resume") || time.Since(start) > patience {
			h.Fatalf("the game stopped early, as it does when the machine stalls: %q", h.texts())
		}
	}
}

// movesOnLeaving goes to the background and back, and returns what was saved meanwhile.
func (h hand) movesOnLeaving() []journey.Move {
	h.Helper()
	h.hide()
	h.settle()
	encoded, readErr := os.ReadFile(filepath.Join(dataFolder, "journey.save.json"))
	h.show()
	game, err := record.Decode[journey.Options, *journey.State, journey.Move](encoded)
	if err := errors.Join(readErr, err); err != nil {
		h.Fatal(err)
	}
	return game.Moves()
}

func count(moves []journey.Move, wanted journey.Move) (n int) {
	for _, move := range moves {
		if move == wanted {
			n++
		}
	}
	return n
}
