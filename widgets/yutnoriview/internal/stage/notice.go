package stage

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/scene"
)

// notice is a few words that lie on the board's bare paper, and grow with it.
type notice struct {
	*fyne.Container
	back  *controls.Plate
	label *controls.Label
}

func newNotice(lines int) *notice {
	n := &notice{back: controls.NewPlate(), label: controls.Heading("", 16).Centred().Within(lines)}
	n.label.MayCut = true
	n.Container = layout.Layers(n.back.Picture, layout.Pad(4, 1, n.label))
	n.Hide()
	return n
}

func (n *notice) set(text string, isLoud bool) {
	fill := art.Ivory
	if isLoud {
		fill = art.Gold
	}
	n.back.Set(fill, art.Gold)
	n.label.Set(text, art.Ink)
	layout.SetVisible(n.Container, text != "")
}

// place centres the notice so far down a board, at a fraction of its width.
func (n *notice) place(board paint.Rect, down, width float32) {
	if !n.Visible() {
		return
	}
	if size := max(12, board.Width()/look.Zoom(19)); size != n.label.TextSize {
		n.label.TextSize = size
		n.label.Refresh()
	}
	width = max(width*board.Width(), look.Zoom(76))
	geom.Centre(n.Container, board.At(.5, down), width, layout.HeightFor(n.Container, width)+look.Zoom(6))
}

// showClock shows a timed game's minutes and seconds, and then that its last round is on.
func (n *notice) showClock(env *screen.Env, s scene.Standing, left time.Duration) {
	switch {
	case s.State.OnTheClock():
		n.set(fmt.Sprintf("%d:%02d", left/time.Minute, left%time.Minute/time.Second), left <= time.Minute)
	case s.State.InLastRound():
		n.set(env.Say("yutnori.last-round"), true)
	case s.State.TimedOut():
		n.set(env.Say("yutnori.time-up"), false)
	default:
		n.set("", false)
	}
}

// SetTimeLeft moves the clock.
func (s *Stage) SetTimeLeft(left time.Duration) {
	s.timeLeft = left
	s.clock.showClock(s.hint.env, s.air.shown.Standing, left)
}
