//go:build mobile

package main

import (
	"errors"
	"log"
	"os"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/internal/driver/mobile/event/touch"
)

// A process can run the driver only once, so the tests share one app.
var testPhone *phone

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "phonetest")
	if err != nil {
		log.Fatal(err)
	}
	if err := errors.Join(os.Chdir(folder), os.Setenv("XDG_CONFIG_HOME", folder)); err != nil {
		log.Fatal(err)
	}
	testPhone = newPhone()
	go func() {
		testPhone.switchOn()
		status := m.Run()
		_ = os.RemoveAll(folder) // it can only be left behind
		os.Exit(status)
	}()
	log.Fatal(runApp("en"))
}

// hand plays the app by the labels of its controls.
type hand struct {
	*testing.T
	*phone
}

// atHome starts on the home screen of an upright phone of 360×740.
func atHome(t *testing.T) hand {
	h := hand{t, testPhone}
	h.resize(360, 740)
	for !h.shows("History") {
		h.press(back)
	}
	return h
}

func (h hand) resize(width, height float32) {
	h.screen.WidthPx, h.screen.HeightPx = int(width*pixelsPerUnit), int(height*pixelsPerUnit)
	h.showKeyboard(false)
	h.settle()
}

// settle waits for the events so far, and for the frame that lays out their effect.
func (h hand) settle() {
	h.do(func() {})
	h.wait(2)
}

// find returns the objects of the top screen that pass a test, whether in sight or scrolled away.
func (h hand) find(matches func(fyne.CanvasObject) bool) (found []placed) {
	h.settle()
	h.do(func() {
		for _, object := range topObjects() {
			if matches(object.CanvasObject) {
				found = append(found, object)
			}
		}
	})
	return found
}

func labelled(labels ...string) func(fyne.CanvasObject) bool {
	return func(object fyne.CanvasObject) bool {
		described, ok := object.(fyne.Accessible)
		return ok && described.AccessibilityRole() == fyne.AccessibleRoleButton && slices.Contains(labels, described.AccessibilityLabel())
	}
}

func (h hand) shows(label string) bool { return len(h.find(labelled(label))) > 0 }

func (h hand) texts() (texts []string) {
	h.find(func(object fyne.CanvasObject) bool {
		if text, ok := object.(*canvas.Text); ok {
			texts = append(texts, text.Text)
		}
		return false
	})
	return texts
}

// control returns the first one in sight with a label.
func (h hand) control(label string) placed {
	h.Helper()
	found := h.find(labelled(label))
	first := slices.IndexFunc(found, placed.inSight)
	if first < 0 {
		h.Fatalf("no control %q is in sight among %q", label, h.texts())
	}
	return found[first]
}

// pause lets so much time pass that the next touch is not the second half of a double tap.
func (h hand) pause() {
	for start := time.Now(); time.Since(start) < 600*time.Millisecond; {
		h.wait(1)
	}
}

func (h hand) tap(labels ...string) {
	h.Helper()
	for _, label := range labels {
		h.pause()
		h.tapAt(0, h.control(label).point(0.1, 0.5))
	}
}

// setUp opens a game's set-up sheet from the home screen, whatever an earlier test left unfinished.
func (h hand) setUp(title string) {
	h.Helper()
	h.pause()
	card := h.control(title)
	aim := card.point(0.1, 0.5)
	for _, button := range h.find(labelled("New game")) {
		if button.overlaps(card.area) {
			aim = button.point(0.5, 0.5)
		}
	}
	h.tapAt(0, aim)
}

func (h hand) tapAt(finger touch.Sequence, at fyne.Position) {
	h.touch(finger, touch.TypeBegin, at)
	h.touch(finger, touch.TypeEnd, at)
}

func (p placed) inSight() bool {
	end, clipEnd := p.point(1, 1), p.clip.point(1, 1)
	return p.corner.Y >= p.clip.corner.Y && end.Y <= clipEnd.Y
}
