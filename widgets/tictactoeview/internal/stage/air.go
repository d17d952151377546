package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/podium"
	"madang/widgets/internal/quirks"
)

// Call is what greets a win.
type Call struct {
	courtyard.Shout
	// Won is the final position, whose line the shout keeps clear of if it can.
	Won tictactoe.Board
	// IsGlad brings confetti.
	IsGlad bool
}

// height returns how far down the paper the shout is.
func (c *Call) height() float32 {
	line := c.Won.WinningLine()
	if row, _ := c.Won.Place(line[len(line)-1]); 2*row < c.Won.Size() {
		return .8
	}
	return .22
}

// air has the shout and the confetti, over the rest of the screen.
type air struct {
	*fyne.Container
	sky, paper paint.Rect
	call       *Call
	progress   float32
	shout      *controls.Picture
	confetti   *podium.Confetti
}

func newAir() *air {
	a := &air{}
	a.shout = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		if a.call != nil {
			a.call.Paint(c.Within(paint.Point{}, size.Width))
		}
	})
	a.Container = container.NewWithoutLayout()
	return a
}

func (a *air) update(call *Call) {
	if call == a.call {
		return
	}
	a.call = call
	a.Objects = nil
	if call != nil {
		a.confetti = podium.NewConfetti(call.Won.Winner().Seat())
		a.Objects = []fyne.CanvasObject{a.shout, a.confetti.Layer}
		a.shout.Repaint()
	}
	a.place()
}

func (a *air) lay(sky, paper paint.Rect) {
	a.sky, a.paper = sky, paper
	a.place()
}

func (a *air) setProgress(progress float32) {
	a.progress = progress
	a.place()
}

func (a *air) place() {
	layout.SetVisible(a.Container, a.call != nil && a.progress > 0 && a.progress < 1)
	if !a.Visible() {
		return
	}
	// A rough picture is stretched as it bursts in. At rest it is shown pixel for pixel, which costs less.
	width, burst := min(.9*a.paper.Width(), look.Zoom(330)), clock.Phase(a.progress, 0, .08)
	a.shout.Detail = 0
	if burst < 1 {
		a.shout.Detail = width / 2
	}
	width *= .4 + .6*courtyard.Pop(burst)
	put(a.shout, paint.Centred(a.paper.At(.5, a.call.height()), width, width*courtyard.ShoutHeight))
	if a.call.IsGlad {
		put(a.confetti.Layer, a.sky)
		a.confetti.Show(float64(a.progress))
	}
	quirks.Repaint(a.shout)
}
