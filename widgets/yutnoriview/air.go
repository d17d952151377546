package yutnoriview

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/art"
)

// landmarks are where things are on the screen. One that is out of view is empty.
type landmarks struct {
	sky, board, bed paint.Rect
	wells           [yutnori.MaxSides]paint.Rect
}

// air is all that moves, over the rest of the screen. Each thing is a small picture of its own,
// so that a frame paints little: only what turns is painted again.
type air struct {
	*fyne.Container
	landmarks
	shown    picture
	progress float32

	sticks                      *sticks
	rays, impact, walker, shout *controls.Picture
	flyers                      [yutnori.MaxPieces]*controls.Picture
	confetti                    *fyne.Container
}

func newAir() *air {
	a := &air{sticks: newSticks(), confetti: container.NewWithoutLayout(), impact: controls.NewPicture(art.Impact)}
	a.rays = controls.NewPicture(func(c paint.Canvas) { art.Rays(c, paint.Pt(.5, shoutHeight)) })
	a.rays.Detail = 200
	a.walker = controls.NewPicture(func(c paint.Canvas) {
		if w := a.shown.call.after; w != nil {
			art.Pile(c, w.seat, w.carried)
		} else if w := a.shown.walk; w != nil {
			art.Pile(c, w.seat, w.carried)
		}
	})
	a.shout = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		if shout := a.shown.call.shout; shout != nil {
			shout.Paint(c.Within(paint.Point{}, size.Width))
		}
	})
	a.Container = container.NewWithoutLayout(a.rays, a.impact, a.walker, a.sticks.Container, a.shout, a.confetti)
	for i := range a.flyers {
		a.flyers[i] = controls.NewPicture(a.drawFlyer)
		a.Add(a.flyers[i])
	}
	return a
}

func (a *air) show(s picture) {
	if s.call.shout != a.shown.call.shout || s.walk != a.shown.walk {
		a.shout.Repaint()
		a.walker.Repaint()
	}
	a.shown = s
	if a.confetti.Objects = nil; s.call.won && !s.call.still {
		for number := range art.Scraps {
			a.confetti.Add(controls.NewPicture(func(c paint.Canvas) { art.Scrap(c, number, s.state.Seat) }))
		}
	}
}

func (a *air) showProgress(progress float64) {
	a.progress = float32(progress)
	a.place()
}

func (a *air) place() {
	if a.board.Width() <= 0 {
		return
	}
	a.sticks.lay(a.shown, a.landmarks, a.progress)
	a.placeShout()
	a.placePieces()
	for number, scrap := range a.confetti.Objects {
		at, _ := art.ScrapAt(number, a.progress)
		side := a.board.Width() * (.04 + .008*float32(number%4))
		centre(scrap, a.sky.At(at.X, at.Y), side, side)
		layout.SetVisible(scrap, at.Y < 1)
	}
}

// shoutHeight is how far down the board a throw is called, clear of the sticks.
const shoutHeight = .27

// pop grows from nothing to a little over 1, and settles.
func pop(progress float32) float32 {
	left := progress - 1
	return 1 + left*left*(2.7*left+1.7)
}

// sinceCall returns how far a call is through its first moment, of so many seconds.
func (a *air) sinceCall(seconds float32) float32 {
	if a.shown.call.still {
		return 1
	}
	return clock.Phase(a.progress*float32(a.shown.call.length.Seconds()), 0, seconds)
}

func (a *air) placeShout() {
	const sharpest = 640
	called, side := a.shown.call, a.board.Width()
	layout.SetVisible(a.shout, called.shout != nil)
	layout.SetVisible(a.rays, called.rays)
	if called.shout == nil {
		return
	}
	height := float32(shoutHeight)
	if w := called.after; w != nil && art.Place(w.To).Y < .45 {
		height = .62
	}
	put(a.rays, a.board)
	a.shout.Detail = min(side*called.width, sharpest)
	width := side * called.width * (.4 + .6*pop(a.sinceCall(.18)))
	centre(a.shout, a.board.At(.5, height+.02*(.5-a.progress)), width, width*art.ShoutHeight)
}

// at returns the middle of a station, or of the place where a side's pieces wait.
func (a *air) at(place yutnori.Station, seat uint8) paint.Point {
	if well := a.wells[seat]; place == yutnori.Waiting && well.Width() > 0 {
		return well.At(.25, .5)
	}
	return a.board.At(art.Place(place).X, art.Place(place).Y)
}

// hop returns the point that a fraction of a jump has reached.
func (a *air) hop(from, to paint.Point, fraction, height float32) paint.Point {
	return from.Towards(to, clock.Ease(fraction)).Add(0, -height*a.board.Width()*4*fraction*(1-fraction))
}

func (a *air) placePieces() {
	side, walk, after := a.board.Width()*pileSide, a.shown.walk, a.shown.call.after
	hits := after != nil && after.effect == catches
	layout.SetVisible(a.walker, walk != nil || hits)
	layout.SetVisible(a.impact, hits)
	switch {
	case hits:
		burst := 1.4 * side * (.3 + .7*pop(a.sinceCall(.14)))
		a.impact.Detail = 1.4 * side
		centre(a.impact, a.at(after.To, after.seat), burst, burst)
		centre(a.walker, a.at(after.To, after.seat), side, side)
	case walk != nil:
		stops, steps := append([]yutnori.Station{walk.From}, walk.route...), a.progress*float32(len(walk.route))
		leg := min(int(steps), len(walk.route)-1)
		centre(a.walker, a.hop(a.at(stops[leg], walk.seat), a.at(stops[leg+1], walk.seat), steps-float32(leg), .05), side, side)
	}
	count, from, to := a.flight()
	for i, flyer := range a.flyers {
		if layout.SetVisible(flyer, i < count); i < count {
			flown := clock.Phase(a.progress, .08*float32(i), 1)
			size := side * (1 + 1.6*flown*(1-flown) - .35*flown)
			flyer.Detail = side
			centre(flyer, a.hop(from, to, flown, .12), size, size)
			flyer.Repaint()
		}
	}
}

// flight returns how many pieces fly back to their side, caught or finished, and their way.
func (a *air) flight() (count int, from, to paint.Point) {
	switch w := a.shown.call.after; {
	case w == nil || a.shown.call.still || w.effect == stacks:
		return 0, from, to
	case w.effect == catches:
		return w.met, a.at(w.To, w.seat), a.at(yutnori.Waiting, w.rival)
	default:
		return w.carried, a.at(w.To, w.seat), a.at(yutnori.Waiting, w.seat).Add(.65*a.wells[w.seat].Width(), 0)
	}
}

func (a *air) drawFlyer(c paint.Canvas) {
	turned := 4 * math.Pi * a.progress
	if w := a.shown.call.after; w != nil && w.effect == catches {
		art.Tumbling(c, w.rival, turned)
	} else {
		art.Star(c.Turned(square.Centre(), turned/2).Around(square.Centre(), .6))
	}
}
