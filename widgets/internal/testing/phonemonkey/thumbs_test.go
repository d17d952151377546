//go:build mobile

package main

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/internal/driver/mobile/event/key"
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
			moves := playJourney(t, 1.4, c.play)
			if walked, walls := count(moves, up)+count(moves, upWithWall), count(moves, upWithWall); walked < 4 || walls != c.walls {
				t.Errorf("moves %v", moves)
			}
		})
	}
}

func TestAThumbThatLiftsOffTheAppLetsGo(t *testing.T) {
	moves := playJourney(t, 1.4, func(h thumbs) {
		h.touch(1, touch.TypeBegin, h.up)
		h.touch(1, touch.TypeMove, onStatusBar)
		h.touch(1, touch.TypeEnd, onStatusBar)
	})
	if count(moves, journey.Move{Direction: grid.Up}) != 1 {
		t.Errorf("moves %v", moves)
	}
}

func TestLeavingTheAppPausesAndLetsGoOfThePad(t *testing.T) {
	var before []journey.Move
	moves := playJourney(t, 0.8, func(h thumbs) {
		h.touch(0, touch.TypeBegin, h.up) // the system never reports its end
		before = h.movesOnLeaving()
		h.tap("Resume")
	})
	after := moves[len(before):]
	if len(after) == 0 || count(after, journey.Move{}) != len(after) {
		t.Errorf("after the pause, moves %v", after)
	}
}

// playJourney makes gestures, lets the game run on for some seconds, and returns its moves.
// A stall of the machine pauses the game, so it is given a few tries.
func playJourney(t *testing.T, seconds float64, gestures func(thumbs)) []journey.Move {
	t.Helper()
	for range 3 {
		h := startJourney(t)
		gestures(h)
		ran := h.runFor(seconds)
		if moves := h.movesOnLeaving(); ran {
			return moves
		}
		t.Logf("the game stopped early: %q", h.texts())
	}
	t.Fatal("the game never ran on")
	return nil
}

func startJourney(t *testing.T) thumbs {
	h := atHome(t)
	h.setUp("Journey to a star")
	for !slices.ContainsFunc(h.find(labelled("24")), placed.inSight) {
		h.press(key.Event{Code: key.CodePageDown, Rune: -1})
		h.wait(1)
	}
	h.tap("24", "Start")
	h.pause()
	pad := h.control("Direction pad")
	return thumbs{h, pad.point(0.5, 0.1), pad.point(0.1, 0.5), h.control("Wall").point(0.5, 0.5)}
}

var clockFace = regexp.MustCompile(`^\d+\.\d s$`)

// elapsed reads the game's own clock, in seconds.
func (h hand) elapsed() float64 {
	h.Helper()
	texts := h.texts()
	at := slices.IndexFunc(texts, clockFace.MatchString)
	if at < 0 {
		h.Fatalf("no clock among %q", texts)
	}
	seconds, _ := strconv.ParseFloat(strings.TrimSuffix(texts[at], " s"), 64) // it has matched
	return seconds
}

// runFor tells whether the game's clock went on by so many seconds without a pause.
func (h hand) runFor(seconds float64) bool {
	h.Helper()
	for start, end := time.Now(), h.elapsed()+seconds; h.elapsed() < end; {
		if h.shows("Resume") || time.Since(start) > patience {
			return false
		}
	}
	return true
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
