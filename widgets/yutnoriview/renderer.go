package yutnoriview

import (
	"cmp"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/quirks"
	"madang/widgets/yutnoriview/internal/art"
)

// pileSide is that of a piece's picture, as a fraction of the board's.
const pileSide = art.PileSide * art.PieceRadius

// boardRenderer lists the few objects on the board anew for each picture.
type boardRenderer struct {
	board *board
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

func newBoardRenderer(b *board) *boardRenderer {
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
	s := r.board.shown
	r.addNames()
	ways := slices.Clone(s.ways)
	slices.SortStableFunc(ways, func(a, b way) int { return a.rank() - b.rank() })
	if trail := s.trail(); trail != nil {
		r.addRoute(*trail, paint.Mix(art.Ivory, art.Lacquers[trail.seat].Top, 0.7), 0.012)
	}
	for _, w := range s.later {
		r.addRoute(w, paint.Mix(art.Ivory, art.Lacquers[w.seat].Top, 0.55), 0.012)
	}
	for _, w := range ways {
		r.addRoute(w, w.colour(), 0.02)
	}
	if s.walk != nil && s.walk.effect == finishes || slices.ContainsFunc(ways, func(w way) bool { return w.effect == finishes }) {
		r.add(r.goal, r.board.at(yutnori.Finished), 2*art.Radius(yutnori.Finished))
	}
	r.addRings(ways)
	r.addPieces()
	r.addLabels(r.addRisks())
}

// rank puts the way that is singled out on top.
func (w way) rank() int {
	if w.pointed {
		return 1
	}
	return 0
}

func (w way) colour() color.NRGBA {
	if w.rank() > 0 {
		return art.Lacquers[w.seat].Edge
	}
	return paint.Mix(art.Lacquers[w.seat].Top, art.Ivory, 0.12)
}

// add places an object by its centre, with a side that is a fraction of the board's.
func (r *boardRenderer) add(o fyne.CanvasObject, at paint.Point, fraction float32) {
	side := fraction * r.board.Size().Width
	centre(o, at, side, side)
	r.objects = append(r.objects, o)
}

func (r *boardRenderer) addRoute(w way, colour color.NRGBA, width float32) {
	b, side := r.board, r.board.Size().Width
	previous := w.From
	for _, station := range w.route {
		from, to := b.at(previous), b.at(station)
		if from == to { // back-do may put a new piece on the start
			return
		}
		from, to = from.Polar(art.Radius(previous)*side, from.Heading(to)), to.Polar(art.Radius(station)*side, to.Heading(from))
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

// ringRadius clears a station, and a piece on it.
func ringRadius(place yutnori.Station) float32 {
	return max(art.Radius(place), art.PieceRadius) + 0.021
}

func (r *boardRenderer) addRings(ways []way) {
	s := r.board.shown
	lacquer := art.Lacquers[s.state.Seat]
	ring := func(place yutnori.Station, stroke, fill color.NRGBA, width float32) {
		if art.IsLarge(place) { // whose picture a tint would muddy
			fill = paint.Fade(fill, 0.25)
		}
		r.add(&canvas.Circle{FillColor: fill, StrokeColor: stroke, StrokeWidth: width * r.size.Width}, r.board.at(place), 2*ringRadius(place))
	}
	for _, place := range s.movable {
		switch {
		case s.chosen == noStation:
			ring(place, lacquer.Top, paint.Fade(art.Gold, 0.4), 0.009)
		case place != s.chosen:
			ring(place, lacquer.Top, color.NRGBA{}, 0.004)
		}
	}
	if s.chosen != noStation {
		ring(s.chosen, art.Ink, color.NRGBA{}, 0.007)
	}
	for _, w := range ways {
		ring(w.To, w.colour(), paint.Fade(lacquer.Top, 0.25), 0.011)
	}
}

// addPieces goes down the board, so that a pile stands before the one behind it.
func (r *boardRenderer) addPieces() {
	s, first := r.board.shown, len(r.objects)
	for _, w := range s.entries {
		r.addPile(w.seat, 0, w.To)
	}
	for _, risk := range s.risks {
		if _, count := s.state.Occupant(risk.At); count == 0 {
			r.addPile(s.owner, 0, risk.At)
		}
	}
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		if seat, count := s.state.Occupant(station); count > 0 && (s.walk == nil || station != s.walk.From) {
			r.addPile(seat, count, station)
		}
	}
	slices.SortStableFunc(r.objects[first:], func(a, b fyne.CanvasObject) int { return cmp.Compare(a.Position().Y, b.Position().Y) })
}

func (r *boardRenderer) addPile(seat uint8, height int, station yutnori.Station) {
	key := pile{seat: seat, height: height}
	for r.piles[key] != nil && slices.Contains(r.objects, fyne.CanvasObject(r.piles[key])) {
		key.nth++
	}
	if r.piles[key] == nil {
		r.piles[key] = controls.NewPicture(func(c paint.Canvas) {
			if height == 0 {
				art.Ghost(c, seat)
			} else {
				art.Pile(c, seat, height)
			}
		})
	}
	r.add(r.piles[key], r.board.at(station), pileSide)
}
