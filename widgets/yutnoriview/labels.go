package yutnoriview

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// addText centres text on a point, or with a lean of 1 or -1 sets it to the right or left.
func (r *boardRenderer) addText(text string, at paint.Point, fraction, lean float32, bold bool) {
	t := controls.Lettering(text, float32(math.Round(float64(max(9, fraction*r.board.Size().Width)))), bold, look.Colours().Ink)
	size := t.MinSize()
	layout.Place(t, min(at.X-size.Width*(1-lean)/2, r.board.Size().Width-size.Width-2), at.Y-size.Height/2, size.Width, size.Height)
	r.objects = append(r.objects, t)
}

func (r *boardRenderer) addNames() {
	b, side := r.board, r.board.Size().Width
	r.addText(b.env.Say("yutnori.start"), b.at(yutnori.Home), 0.034, 0, true)
	if r.showsNewPiece() {
		r.addText(b.env.Say("yutnori.new-piece"), b.at(yutnori.Waiting).Add(0, 0.094*side), 0.033, 0, false)
	}
	for station := yutnori.Station(1); station.OnBoard() && b.namesStations; station++ {
		below, lean := (radiusOf(station)+0.019)*side, float32(0)
		switch {
		case radiusOf(station) == largeRadius && station != yutnori.Home:
			below = 0
		case station > 5 && station < 10:
			below = -below
		case station < 5: // beside the upright tracks, not across them
			lean = -1
		case station > 10 && station < 15:
			lean = 1
		}
		r.addText(b.env.Say("yutnori.station-"+station.String()), b.at(station).Add(lean*0.016*side, below), 0.028, lean, false)
	}
}

// addLabels names each destination, clear of the other labels and of the pieces.
func (r *boardRenderer) addLabels() {
	b, p := r.board, look.Colours()
	side := b.Size().Width
	var taken []box
	for _, w := range b.shown.ways {
		taken = append(taken, boxAround(b.at(w.To), fyne.NewSquareSize(0.13*side)), boxAround(b.at(w.From), fyne.NewSquareSize(0.13*side)))
	}
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		room := radiusOf(station)
		if _, count := b.shown.state.Occupant(station); count > 0 {
			room = 2 * pieceRadius
		}
		taken = append(taken, boxAround(b.at(station), fyne.NewSquareSize(room*side)))
	}
	if r.showsNewPiece() {
		taken = append(taken, boxAround(b.at(yutnori.Waiting).Add(0, 0.03*side), fyne.NewSquareSize(0.16*side)))
	}
	var pills []fyne.CanvasObject
	for _, w := range b.shown.ways {
		label := controls.Heading(wayName(b.env, w), float32(int(max(11, min(0.038*side, 18))))).Centred()
		label.Colour = p.Background
		size := label.MinSize().AddWidthHeight(1.4*label.TextSize, label.TextSize/3)
		fill := p.Ink
		if w.rank() > 0 {
			fill = w.colour()
		}
		avoid := slices.Clone(taken)
		for _, other := range b.shown.ways {
			if other.To != w.To { // a label close to two rings would name either
				avoid = append(avoid, boxAround(b.at(other.To), fyne.NewSquareSize(0.22*side)))
			}
		}
		ring, radius := b.at(w.To), (max(radiusOf(w.To), pieceRadius)+0.018)*side
		spot := placeLabel(ring, radius+0.008*side, size, side, avoid, r.labelBoxes)
		centre := spot.min.Towards(spot.max, 0.5)
		r.addLine(ring.Polar(radius, ring.Heading(centre)), centre, fill, 0.008) // ties the label to its ring
		pill := layout.Layers(&canvas.Rectangle{FillColor: fill, CornerRadius: size.Height / 2}, label)
		layout.Place(pill, spot.min.X, spot.min.Y, size.Width, size.Height)
		pills, r.labelBoxes = append(pills, pill), append(r.labelBoxes, spot)
	}
	r.objects = append(r.objects, pills...)
}

type box struct{ min, max paint.Point }

func boxAround(centre paint.Point, size fyne.Size) box {
	return box{centre.Add(-size.Width/2, -size.Height/2), centre.Add(size.Width/2, size.Height/2)}
}

func (b box) holds(p paint.Point) bool {
	return p.X >= b.min.X && p.X <= b.max.X && p.Y >= b.min.Y && p.Y <= b.max.Y
}

func (b box) overlap(others []box) (area float32) {
	for _, o := range others {
		area += max(0, min(b.max.X, o.max.X)-max(b.min.X, o.min.X)) * max(0, min(b.max.Y, o.max.Y)-max(b.min.Y, o.min.Y))
	}
	return area
}

// placeLabel tries spots around a station, in widening circles, and returns the one that hides least.
func placeLabel(station paint.Point, radius float32, size fyne.Size, side float32, targets, labels []box) box {
	const directions, circles = 16, 4
	best, least := box{}, float32(math.MaxFloat32)
	for i := range directions * circles {
		way := paint.Point{}.Polar(1, math.Pi/2+2*math.Pi*float32(i)/directions)
		reach := radius + float32(i/directions)*(size.Height+2)
		centre := station.Add(way.X*(reach+size.Width/2), way.Y*(reach+size.Height/2))
		centre.X = max(size.Width/2, min(centre.X, side-size.Width/2))
		centre.Y = max(size.Height/2, min(centre.Y, side-size.Height/2))
		spot := boxAround(centre, size)
		cost := 1000*spot.overlap(labels) + spot.overlap(targets) + 12*reach + centre.Distance(paint.Pt(side/2, side/2))/4 + centre.Distance(station)/4
		if cost < least {
			best, least = spot, cost
		}
	}
	return best
}
