package journeyview

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/widgets/internal/look"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/testing/steeringtest"
)

func TestTheTigersFaceShowsItsMode(t *testing.T) {
	a := start(t)
	faces := []string{a.board().tiger.look}
	stop := a.Clock.Frames(func() { faces = append(faces, a.board().tiger.look) })
	a.play(storedWin(t, firstStage))
	stop()
	faces = slices.Compact(faces)
	if len(faces) < 3 || !slices.Equal(faces[:3], []string{tigerAsleep, tigerChasing, tigerHurries}) {
		t.Errorf("its faces were %q", faces)
	}
	for _, effect := range []sound.Effect{sound.Hop, sound.Growl, sound.Starlight} {
		if !slices.Contains(a.Sounds, effect) {
			t.Errorf("effect %d is not among %v", effect, a.Sounds)
		}
	}
}

func TestATurnShowsBeforeItsStep(t *testing.T) {
	a := start(t, "24")
	steeringtest.Hold(a.App, grid.Up)
	a.Clock.Advance(step + step/4)
	steeringtest.Swipe(a.App, grid.Right)
	if got := a.board().rabbit.look.aim; got != grid.Right {
		t.Errorf("the rabbit points %v", got)
	}
}

func TestACatchIsASceneUnlessMotionIsOff(t *testing.T) {
	for _, motion := range []bool{true, false} {
		a := start(t)
		if !motion {
			a.Press("Menu", "Settings", "Motion", "Close")
		}
		a.Type(fyne.KeyDown)
		a.Until(func() bool { return a.board().shown.Outcome() == journey.Caught })
		a.Clock.Advance(2 * step)
		if playing := a.board().scene < 1; playing != motion || a.board().rabbit.look.face != rabbitCaught {
			t.Errorf("with motion %v, the scene is at %v with %v", motion, a.board().scene, a.board().rabbit.look)
		}
	}
}

func TestTheNightEndsWithItsPages(t *testing.T) {
	a := start(t)
	atNight := look.Colours()
	a.Press("Menu")
	underSheet := look.Colours()
	a.Press("Close", "Back")
	if atNight.Background != night || underSheet != atNight || look.Colours() == atNight {
		t.Errorf("the backgrounds are %v, %v and %v", atNight.Background, underSheet.Background, look.Colours().Background)
	}
}

func TestTheSkyHasAStarForEveryLevel(t *testing.T) {
	stars := 0
	for _, c := range constellations {
		stars += len(c.stars)
	}
	if stars != len(atlas().Course) {
		t.Errorf("%d stars for %d levels", stars, len(atlas().Course))
	}
}
