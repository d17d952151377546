package stage

import (
	"cmp"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/podium"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/scene"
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
	shown    scene.Picture
	progress float32

	sticks                *sticks
	impact, walker, shout *controls.Picture
	flyers                [yutnori.MaxPieces]*controls.Picture
	confetti              *fyne.Container
}

func newAir() *air {
	a := &air{sticks: newSticks(), confetti: container.NewWithoutLayout(), impact: controls.NewPicture(art.Impact)}
	a.walker = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		if w := cmp.Or(a.shown.Call.After, a.shown.Walk); w != nil {
			board.DrawPile(c, size, w.Seat, w.Moved)
		}
	})
	a.shout = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) {
		if shout := a.shown.Call.Shout; shout != nil {
			c = c.Within(paint.Point{}, size.Width)
			if a.shown.Call.Rays {
				courtyard.Rays(c)
			}
			shout.Paint(c)
		}
	})
	a.Container = container.NewWithoutLayout(a.impact, a.walker, a.sticks.Container, a.shout, a.confetti)
	for i := range a.flyers {
		a.flyers[i] = controls.NewPicture(a.drawFlyer)
		a.Add(a.flyers[i])
	}
	return a
}

func (a *air) update(s scene.Picture) {
	if s.Call.Shout != a.shown.Call.Shout || s.Walk != a.shown.Walk {
		a.shout.Repaint()
		a.walker.Repaint()
	}
	a.shown = s
	a.confetti.Objects = nil
	if s.Call.Won && !s.Call.Still {
		winner := int(s.State.Winner())
		for number := range podium.Scraps {
			a.confetti.Add(controls.NewPicture(func(c paint.Canvas) { podium.Scrap(c, number, winner) }))
		}
	}
}

func (a *air) place() {
	if a.board.Width() <= 0 {
		return
	}
	a.sticks.lay(a.shown, a.landmarks, a.progress)
	a.placeShout()
	a.placeWalker()
	a.placeFlyers()
	for number, scrap := range a.confetti.Objects {
		at, _ := podium.ScrapAt(number, a.progress)
		side := a.board.Width() * (.04 + .008*float32(number%4))
		geom.Centre(scrap, a.sky.At(at.X, at.Y), side, side)
		layout.SetVisible(scrap, at.Y < 1)
	}
}

// shoutHeight is how far down the board a throw is called, clear of the sticks.
const shoutHeight = .27

// sinceCall returns how far a call is through its first moment, of so many seconds.
func (a *air) sinceCall(seconds float32) float32 {
	if a.shown.Call.Still {
		return 1
	}
	return clock.Phase(a.progress*float32(a.shown.Call.Length.Seconds()), 0, seconds)
}

func (a *air) placeShout() {
	called, side := a.shown.Call, a.board.Width()
	layout.SetVisible(a.shout, called.Shout != nil)
	if called.Shout == nil {
		return
	}
	height := float32(shoutHeight)
	if w := called.After; w != nil && art.Place(cmp.Or(w.End, w.To)).Y < .45 {
		height = .62
	}
	a.shout.Detail = side * called.Width
	width := side * called.Width * (.4 + .6*courtyard.Pop(a.sinceCall(.18)))
	geom.Centre(a.shout, a.board.At(.5, height+.02*(.5-a.progress)), width, width*courtyard.ShoutHeight)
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

func (a *air) placeWalker() {
	side, walk, after := a.board.Width()*board.PileSide, a.shown.Walk, a.shown.Call.After
	hits := after != nil && after.Effect == yutnori.Catches
	layout.SetVisible(a.walker, walk != nil || hits)
	layout.SetVisible(a.impact, hits)
	switch {
	case hits:
		burst := 1.4 * side * (.3 + .7*courtyard.Pop(a.sinceCall(.14)))
		a.impact.Detail = 1.4 * side
		geom.Centre(a.impact, a.at(after.End, after.Seat), burst, burst)
		board.PlacePile(a.walker, after.Moved, a.at(after.End, after.Seat), a.board.Width())
	case walk != nil:
		stops := append([]yutnori.Station{walk.From}, walk.Path...)
		steps := a.progress * float32(len(walk.Path))
		leg := min(int(steps), len(walk.Path)-1)
		from, to := a.at(stops[leg], walk.Seat), a.at(stops[leg+1], walk.Seat)
		board.PlacePile(a.walker, walk.Moved, a.hop(from, to, steps-float32(leg), .05), a.board.Width())
	}
}

func (a *air) placeFlyers() {
	side := a.board.Width() * art.TumblingSide * art.PieceRadius
	count, from, to := a.flight()
	for i, flyer := range a.flyers {
		layout.SetVisible(flyer, i < count)
		if i < count {
			flown := clock.Phase(a.progress, .08*float32(i), 1)
			size := side * (1 + 1.6*flown*(1-flown) - .35*flown)
			flyer.Detail = side
			geom.Centre(flyer, a.hop(from, to, flown, .12), size, size)
			flyer.Repaint()
		}
	}
}

// flight returns how many pieces fly between the board and their side, from where and to where.
func (a *air) flight() (count int, from, to paint.Point) {
	switch w := a.shown.Call.After; {
	case w == nil || a.shown.Call.Still:
	case w.Effect == yutnori.Catches:
		return w.Caught, a.at(w.End, w.Seat), a.at(yutnori.Waiting, w.Rival)
	case w.Effect == yutnori.Finishes:
		return w.Moved, a.at(w.End, w.Seat), a.at(yutnori.Waiting, w.Seat).Add(.65*a.wells[w.Seat].Width(), 0)
	case w.Mark == yutnori.OnPit:
		return w.Moved, a.at(w.To, w.Seat), a.at(yutnori.Waiting, w.Seat)
	case w.Mark == yutnori.OnTwin:
		return 1, a.at(yutnori.Waiting, w.Seat), a.at(w.To, w.Seat)
	}
	return 0, from, to
}

func (a *air) drawFlyer(c paint.Canvas) {
	turned := 4 * math.Pi * a.progress
	switch w := a.shown.Call.After; {
	case w == nil:
	case w.Effect == yutnori.Catches:
		art.Tumbling(c, w.Rival, turned)
	case w.Effect != yutnori.Finishes:
		art.Tumbling(c, w.Seat, turned)
	default:
		art.Star(c.Turned(geom.Square.Centre(), turned/2).Around(geom.Square.Centre(), .9))
	}
}
