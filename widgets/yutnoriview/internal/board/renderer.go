package board

import (
	"cmp"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/quirks"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
)

// boardRenderer lists the few objects on the board anew for each picture.
type boardRenderer struct {
	board *Board
	size  fyne.Size
	goal  *controls.Picture
	// piles are kept, since each holds a texture.
	piles      map[pile]*controls.Picture
	labelBoxes []paint.Rect
	objects    []fyne.CanvasObject
}

// pile is the nth on the board of a side's piles of one height. A ghost has no height.
type pile struct {
	seat        uint8
	height, nth int
}

func newBoardRenderer(b *Board) *boardRenderer {
	return &boardRenderer{board: b, goal: controls.NewPicture(art.Star), piles: map[pile]*controls.Picture{}}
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
	if size != r.size {
		r.list(size)
	}
}

func (r *boardRenderer) list(size fyne.Size) {
	r.size, r.objects, r.labelBoxes = size, nil, nil
	if size.Width <= 0 {
		return
	}
	s := r.board.Shown
	r.addNames()
	routes := slices.Clone(s.Routes)
	slices.SortStableFunc(routes, func(a, b guide.Route) int { return layerOf(a) - layerOf(b) })
	if trail := s.Trail(); trail != nil {
		r.addRoute(*trail, paint.Mix(art.Ivory, art.Lacquers[trail.Seat].Top, 0.7), 0.012)
	}
	for _, w := range s.Later {
		r.addRoute(w, paint.Mix(art.Ivory, art.Lacquers[w.Seat].Top, 0.55), 0.012)
	}
	for _, w := range routes {
		r.addRoute(w.Outcome, colourOf(w), 0.02)
	}
	finishes := func(w guide.Route) bool { return w.Effect == yutnori.Finishes }
	if s.Walk != nil && s.Walk.Effect == yutnori.Finishes || slices.ContainsFunc(routes, finishes) {
		r.add(r.goal, r.board.at(yutnori.Finished), 2*art.Radius(yutnori.Finished))
	}
	r.addRings(routes)
	r.addPieces()
	r.addLabels(r.addRisks())
}

// layerOf puts the route that is singled out on top.
func layerOf(w guide.Route) int {
	if w.Pointed {
		return 1
	}
	return 0
}

func colourOf(w guide.Route) color.NRGBA {
	if w.Pointed {
		return art.Lacquers[w.Seat].Edge
	}
	return paint.Mix(art.Lacquers[w.Seat].Top, art.Ivory, 0.12)
}

// add places an object by its centre, with a side that is a fraction of the board's.
func (r *boardRenderer) add(o fyne.CanvasObject, at paint.Point, fraction float32) {
	side := fraction * r.board.Size().Width
	geom.Centre(o, at, side, side)
	r.objects = append(r.objects, o)
}

func (r *boardRenderer) addRoute(w yutnori.Outcome, colour color.NRGBA, width float32) {
	b, side := r.board, r.board.Size().Width
	previous := w.From
	for _, station := range w.Path {
		from, to := b.at(previous), b.at(station)
		if from == to { // back-do may put a new piece on the start
			return
		}
		start := from.Polar(art.Radius(previous)*side, from.Heading(to))
		end := to.Polar(art.Radius(station)*side, to.Heading(from))
		previous = station
		if station != yutnori.Finished {
			r.addLine(start, end, colour, width)
			continue
		}
		for fraction := float32(0.15); fraction < 0.9; fraction += 0.165 { // leaving the board follows no track
			r.add(&canvas.Circle{FillColor: colour}, start.Towards(end, fraction), width*0.8)
		}
	}
}

func (r *boardRenderer) addLine(from, to paint.Point, colour color.NRGBA, width float32) {
	r.objects = append(r.objects, &canvas.Line{
		Position1: fyne.NewPos(from.X, from.Y), Position2: fyne.NewPos(to.X, to.Y),
		StrokeColor: colour, StrokeWidth: width * r.board.Size().Width,
	})
}

// ringRadius clears a station, and a piece on it.
func ringRadius(place yutnori.Station) float32 {
	return max(art.Radius(place), art.PieceRadius) + 0.021
}

func (r *boardRenderer) addRings(routes []guide.Route) {
	s := r.board.Shown
	lacquer := art.Lacquers[s.State.Seat]
	ring := func(place yutnori.Station, stroke, fill color.NRGBA, width float32) {
		if art.IsLarge(place) { // whose picture a tint would muddy
			fill = paint.Fade(fill, 0.25)
		}
		r.add(&canvas.Circle{FillColor: fill, StrokeColor: stroke, StrokeWidth: width * r.size.Width},
			r.board.at(place), 2*ringRadius(place))
	}
	for _, place := range s.Movable {
		switch {
		case s.Chosen == guide.NoStation:
			ring(place, lacquer.Top, paint.Fade(art.Gold, 0.4), 0.009)
		case place != s.Chosen && !s.Alone:
			ring(place, lacquer.Top, color.NRGBA{}, 0.004)
		}
	}
	if s.Chosen != guide.NoStation {
		ring(s.Chosen, art.Ink, color.NRGBA{}, 0.007)
	}
	for _, w := range routes {
		ring(w.To, colourOf(w), paint.Fade(lacquer.Top, 0.25), 0.011)
	}
}

// addPieces goes down the board, so that a pile stands before the one behind it.
func (r *boardRenderer) addPieces() {
	s, first := r.board.Shown, len(r.objects)
	for _, w := range s.Entries {
		r.addPile(w.Seat, 0, w.To)
	}
	if _, count := s.State.Occupant(yutnori.Home); s.Alone && s.Chosen == yutnori.Waiting && count == 0 {
		r.addPile(s.State.Seat, 0, yutnori.Waiting) // or a piece along the way would seem to be the one that moves
	}
	for _, risk := range s.Risks {
		if _, count := s.State.Occupant(risk.At); count == 0 {
			r.addPile(s.Owner, 0, risk.At)
		}
	}
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		if seat, count := s.State.Occupant(station); count > 0 && (s.Walk == nil || station != s.Walk.From) {
			r.addPile(seat, count, station)
		}
	}
	foot := func(o fyne.CanvasObject) int { return int(o.Position().Y + o.Size().Height) }
	slices.SortStableFunc(r.objects[first:], func(a, b fyne.CanvasObject) int { return cmp.Compare(foot(a), foot(b)) })
}

func (r *boardRenderer) addPile(seat uint8, height int, station yutnori.Station) {
	key := pile{seat: seat, height: height}
	for r.piles[key] != nil && slices.Contains(r.objects, fyne.CanvasObject(r.piles[key])) {
		key.nth++
	}
	if r.piles[key] == nil {
		r.piles[key] = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) { DrawPile(c, size, seat, height) })
	}
	PlacePile(r.piles[key], height, r.board.at(station), r.size.Width)
	r.objects = append(r.objects, r.piles[key])
}
