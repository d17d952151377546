package yutnoriview

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/quirks"
)

// boardRenderer paints the board once for each size, and lists the few objects
// over it anew for each snapshot. A frame of a walk only moves two of them.
type boardRenderer struct {
	board       *board
	still, goal *controls.Picture
	// tokens are kept, one more than a side has pieces, since each holds a texture.
	tokens         [yutnori.MaxSides][yutnori.MaxPieces + 1]*token
	walker, victim *token
	labelBoxes     []box
	objects        []fyne.CanvasObject
}

func newBoardRenderer(b *board) *boardRenderer {
	return &boardRenderer{board: b, still: controls.NewPicture(drawBoard), goal: controls.NewPicture(goalArt)}
}

func (r *boardRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *boardRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *boardRenderer) Destroy()                     {}

func (r *boardRenderer) Refresh() {
	r.list(r.board.Size())
	quirks.Repaint(r.board)
}

// Layout lists nothing anew for the same size. Fyne lays a widget out whenever
// it has new objects, so the two would call each other on every frame.
func (r *boardRenderer) Layout(size fyne.Size) {
	if size != r.still.Size() {
		r.list(size)
	}
}

func (r *boardRenderer) list(size fyne.Size) {
	r.still.Resize(size)
	r.objects, r.walker, r.victim, r.labelBoxes = []fyne.CanvasObject{r.still}, nil, nil, nil
	if size.Width <= 0 {
		return
	}
	s := r.board.shown
	r.addNames()
	ways := slices.Clone(s.ways)
	slices.SortStableFunc(ways, func(a, b way) int { return a.rank() - b.rank() })
	if s.trail != nil {
		r.addRoute(*s.trail, paint.Mix(look.Colours().Board, look.Colours().Sides[s.trail.seat], 0.6), 0.011)
	}
	for _, w := range ways {
		r.addRoute(w, w.colour(), 0.02)
	}
	if s.walk != nil && s.walk.effect == finishes || slices.ContainsFunc(ways, func(w way) bool { return w.effect == finishes }) {
		r.add(r.goal, r.board.at(yutnori.Finished), 2*largeRadius)
	}
	r.addRings(ways)
	r.addPieces()
	r.addLabels()
	r.animate()
}

// rank puts the ways that are singled out on top.
func (w way) rank() int {
	if w.best || w.pointed {
		return 1
	}
	return 0
}

func (w way) colour() color.NRGBA {
	switch p := look.Colours(); {
	case w.best:
		return p.Good
	case w.pointed:
		return p.Action
	default:
		return p.Glow
	}
}

// add places an object by its centre, with a side that is a fraction of the board's.
func (r *boardRenderer) add(o fyne.CanvasObject, centre paint.Point, fraction float32) {
	side := fraction * r.board.Size().Width
	layout.Place(o, centre.X-side/2, centre.Y-side/2, side, side)
	r.objects = append(r.objects, o)
}

func (r *boardRenderer) showsNewPiece() bool {
	s := r.board.shown
	return s.state.Count(s.state.Seat, yutnori.Waiting) > 0 && !s.state.InOpening()
}

func (r *boardRenderer) addRoute(w way, colour color.NRGBA, width float32) {
	b, side := r.board, r.board.Size().Width
	previous := w.From
	if previous == yutnori.Waiting && w.Throw != yutnori.BackDo {
		previous = yutnori.Home // a new piece counts its steps from the start
	}
	for _, station := range w.route {
		from, to := b.at(previous), b.at(station)
		from, to = from.Polar(radiusOf(previous)*side, from.Heading(to)), to.Polar(radiusOf(station)*side, to.Heading(from))
		if previous = station; station != yutnori.Finished {
			r.addLine(from, to, colour, width)
			continue
		}
		for fraction := float32(0.15); fraction < 0.9; fraction += 0.165 { // leaving the board follows no track
			r.add(&canvas.Circle{FillColor: colour}, from.Towards(to, fraction), width*0.8)
		}
	}
}

func (r *boardRenderer) addLine(from, to paint.Point, colour color.NRGBA, width float32) {
	r.objects = append(r.objects, &canvas.Line{
		Position1: fyne.NewPos(from.X, from.Y), Position2: fyne.NewPos(to.X, to.Y),
		StrokeColor: colour, StrokeWidth: width * r.board.Size().Width,
	})
}

func (r *boardRenderer) addRings(ways []way) {
	s, p := r.board.shown, look.Colours()
	ring := func(place yutnori.Station, stroke color.NRGBA, fill, width float32) {
		circle := &canvas.Circle{FillColor: paint.Fade(stroke, fill), StrokeColor: stroke, StrokeWidth: width * r.board.Size().Width}
		r.add(circle, r.board.at(place), 2*(max(radiusOf(place), pieceRadius)+0.019))
	}
	for _, place := range s.movable {
		switch {
		case s.chosen == noStation:
			ring(place, p.Glow, 0.45, 0.011)
		case place != s.chosen:
			ring(place, p.Glow, 0, 0.005)
		}
	}
	if s.chosen != noStation {
		ring(s.chosen, p.Ink, 0, 0.008)
	}
	for _, w := range ways {
		ring(w.To, w.colour(), 0.3, 0.011)
	}
}

func (r *boardRenderer) addPieces() {
	s := r.board.shown
	var used [yutnori.MaxSides]int
	put := func(seat uint8, place yutnori.Station, count int) *token {
		t := &r.tokens[seat][used[seat]]
		if used[seat]++; *t == nil {
			*t = newToken(seat)
		}
		(*t).setCount(count)
		r.add(*t, r.board.at(place), 2*pieceRadius)
		return *t
	}
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		if seat, count := s.state.Occupant(station); count > 0 && (s.walk == nil || station != s.walk.From) {
			if t := put(seat, station, count); s.walk != nil && s.walk.effect == catches && station == s.walk.To {
				r.victim = t
			}
		}
	}
	seat := s.state.Seat
	entering := s.walk != nil && s.walk.From == yutnori.Waiting
	if r.showsNewPiece() && (!entering || s.state.Count(seat, yutnori.Waiting) > 1) {
		put(seat, yutnori.Waiting, 1)
	}
	if entering {
		r.walker = put(seat, yutnori.Waiting, 1)
	} else if s.walk != nil {
		r.walker = put(seat, s.walk.From, s.state.Count(seat, s.walk.From))
	}
}

// animate hops the walker along its route, and then sends its victim back to wait.
func (r *boardRenderer) animate() {
	if r.walker == nil {
		return
	}
	b, w := r.board, r.board.shown.walk
	hop := func(t *token, from, to yutnori.Station, fraction, height float32) {
		at := b.at(from).Towards(b.at(to), clock.Ease(fraction))
		lift := height * b.Size().Width * float32(math.Sin(float64(fraction)*math.Pi))
		t.Move(fyne.NewPos(at.X-t.Size().Width/2, at.Y-lift-t.Size().Height/2))
	}
	stops := append([]yutnori.Station{w.From}, w.route...)
	steps := b.progress * float32(w.steps())
	leg := min(int(steps), len(w.route)-1)
	hop(r.walker, stops[leg], stops[leg+1], min(1, steps-float32(leg)), 0.028)
	if r.victim != nil {
		hop(r.victim, w.To, yutnori.Waiting, clock.Phase(steps, float32(len(w.route)), float32(w.steps())), 0.07)
	}
}
