package board

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/text"
)

// addText centres text on a point, or with a lean of 1 or -1 sets it to the right or left.
func (r *boardRenderer) addText(text string, at paint.Point, fraction, lean float32) {
	t := controls.Lettering(text, wholeSize(9, fraction*r.board.Size().Width), false, art.Ink)
	size := t.MinSize()
	left := min(at.X-size.Width*(1-lean)/2, r.board.Size().Width-size.Width-2)
	layout.Place(t, left, at.Y-size.Height/2, size.Width, size.Height)
	r.objects = append(r.objects, t)
}

func (r *boardRenderer) addNames() {
	b, side := r.board, r.board.Size().Width
	for station := yutnori.Station(1); station.OnBoard() && b.NamesStations; station++ {
		below, lean := (art.Radius(station)+0.019)*side, float32(0)
		switch {
		case station >= 5 && station <= 10:
			below = -below
		case station < 5: // beside the upright tracks, not across them
			lean = -1
		case station > 10 && station < 15:
			lean = 1
		}
		name := b.env.Say("yutnori.station-" + station.String())
		r.addText(name, b.at(station).Add(lean*0.016*side, below), 0.028, lean)
	}
}

// addRisks hangs its risk on each pile where a choice leaves it, and returns where the tags are.
func (r *boardRenderer) addRisks() (tags []paint.Rect) {
	b, side := r.board, r.board.Size().Width
	for _, risk := range b.Shown.Risks {
		ink := art.Vermilion
		if coach.IsNegligible(risk.Chance) {
			ink = art.Ink
		}
		label := controls.Lettering(text.RiskPercent(risk.Chance), wholeSize(10, 0.032*side), true, ink)
		label.Alignment = fyne.TextAlignCenter
		size := label.MinSize().AddWidthHeight(label.TextSize/2, 0)
		at := b.at(risk.At).Add(0, art.PieceRadius*side+size.Height/4)
		at.Y = min(at.Y, side-size.Height/2)
		back := &canvas.Rectangle{FillColor: art.Ivory, StrokeColor: ink, StrokeWidth: 1, CornerRadius: size.Height / 3}
		tag := layout.Layers(back, label)
		geom.Centre(tag, at, size.Width, size.Height)
		r.objects = append(r.objects, tag)
		tags = append(tags, boxAround(at, size))
	}
	return tags
}

// addLabels names each destination, clear of the tags, the other labels and the pieces.
func (r *boardRenderer) addLabels(tags []paint.Rect) {
	b := r.board
	side := b.Size().Width
	tags = append(tags, b.reserved)
	var taken []paint.Rect
	for _, w := range b.Shown.Destinations() {
		taken = append(taken, boxAround(b.at(w.To), fyne.NewSquareSize(0.13*side)),
			boxAround(b.at(w.From), fyne.NewSquareSize(0.13*side)))
	}
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		extent := art.Radius(station)
		if _, count := b.Shown.State.Occupant(station); count > 0 {
			extent = 2 * art.PieceRadius
		}
		taken = append(taken, boxAround(b.at(station), fyne.NewSquareSize(extent*side)))
	}
	var pills []fyne.CanvasObject
	for _, w := range b.Shown.Destinations() {
		name := text.DestinationName(b.env, w)
		fill, ink := art.Ink, art.Ivory
		switch {
		case w.Best || w.Pointed && b.Shown.Hint == nil && b.tapped != nil:
			fill, ink = art.Gold, art.Ink
		case w.Pointed: // beside a ★, gold would commend it
			fill, ink = art.Lacquers[w.Seat].Banner, art.Lacquers[w.Seat].Lettering
		}
		label := controls.Heading(name, max(11, min(0.038*side/look.Zoom(1), 18))).Centred()
		label.Colour = ink
		size := label.MinSize().AddWidthHeight(label.MinSize().Height, label.MinSize().Height/4)
		if size.Width > side { // a marked station on a small board
			label.Within(2)
			size = fyne.NewSize(side, label.HeightFor(side))
		}
		avoid := slices.Clone(taken)
		for _, other := range b.Shown.Destinations() {
			if other.To != w.To { // a label close to two rings would name either
				avoid = append(avoid, boxAround(b.at(other.To), fyne.NewSquareSize(0.22*side)))
			}
		}
		ring, radius := b.at(w.To), ringRadius(w.To)*side
		spot := placeLabel(ring, radius+0.008*side, size, side, avoid, slices.Concat(tags, r.labelBoxes))
		centre := spot.Centre()
		r.addLine(ring.Polar(radius, ring.Heading(centre)), centre, fill, 0.008) // ties the label to its ring
		pill := layout.Layers(&canvas.Rectangle{FillColor: fill, CornerRadius: size.Height / 2}, label)
		layout.Place(pill, spot.Min.X, spot.Min.Y, size.Width, size.Height)
		pills = append(pills, pill)
		r.labelBoxes = append(r.labelBoxes, spot)
	}
	r.objects = append(r.objects, pills...)
}

func wholeSize(least, size float32) float32 { return float32(math.Round(float64(max(least, size)))) }

func boxAround(centre paint.Point, size fyne.Size) paint.Rect {
	return paint.Centred(centre, size.Width, size.Height)
}

func overlap(box paint.Rect, others []paint.Rect) (area float32) {
	for _, other := range others {
		area += box.Overlap(other)
	}
	return area
}

// placeLabel tries spots around a station, in widening circles, and returns the one that hides least.
func placeLabel(
	station paint.Point, radius float32, size fyne.Size, side float32, targets, labels []paint.Rect,
) paint.Rect {
	const directions, circles = 16, 4
	best, least := paint.Rect{}, float32(math.MaxFloat32)
	for i := range directions * circles {
		direction := paint.Point{}.Polar(1, math.Pi/2+2*math.Pi*float32(i)/directions)
		reach := radius + float32(i/directions)*(size.Height+2)
		centre := station.Add(direction.X*(reach+size.Width/2), direction.Y*(reach+size.Height/2))
		centre.X = max(size.Width/2, min(centre.X, side-size.Width/2))
		centre.Y = max(size.Height/2, min(centre.Y, side-size.Height/2))
		spot := boxAround(centre, size)
		cost := 1000*overlap(spot, labels) + overlap(spot, targets) + 12*reach +
			centre.Distance(paint.Pt(side/2, side/2))/4 + centre.Distance(station)/4
		if cost < least {
			best, least = spot, cost
		}
	}
	return best
}
