package snakeview

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/snake"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/snakeview/internal/art"
)

// spine is the line down the snake's middle, part of the way through a step. A place
// on it is measured in cells from the head's own, which the head has yet to reach.
type spine struct {
	state      *snake.State
	glided     float32
	head, tail float32
}

func spineOf(s *snake.State, glided float32) spine {
	line := spine{state: s, glided: glided, tail: float32(s.Len() - 1)}
	if s.PreviousHead() != s.Head() {
		line.head = 1 - glided
	}
	if s.PreviousTail() != s.Segment(s.Len()-1).Cell {
		line.tail += 1 - glided
	}
	return line
}

// at returns a place of the spine. Through a gap or a burrow, half of a link leads in and half out.
func (l spine) at(place float32) paint.Point {
	i := min(int(place), l.state.Len()-1)
	ahead, behind, past := l.state.Segment(i), l.state.PreviousTail(), place-float32(i)
	if past <= .5 {
		return cells.Centre(ahead.Cell).Towards(cells.Centre(ahead.Cell.Step(ahead.Way.Opposite())), past)
	}
	if i+1 < l.state.Len() {
		behind = l.state.Segment(i + 1).Cell
	}
	return cells.Centre(behind).Towards(cells.Centre(behind.Step(ahead.Way)), 1-past)
}

// trace appends the spine between two places, by halves of a cell, none of which bends or jumps.
func (l spine) trace(strokes []cells.Stroke, from, to float32) []cells.Stroke {
	const hair = 1e-3
	from, to = max(from, l.head), min(to, l.tail)
	for from+hair < to {
		end := min(to, float32(math.Floor(2*float64(from+hair))+1)/2)
		start := l.at(from + hair)
		if joint := l.at(from); joint.Distance(start) < .5 {
			start = joint
		}
		strokes = cells.Extend(strokes, start, l.at(end))
		from = end
	}
	return strokes
}

// bulge returns where the last meal has got to, and how much wider it makes the body.
func (l spine) bulge() (place, swell float32) {
	const cellsAStep, furthest, widest = 2, 16, .34
	steps, hasEaten := l.state.SinceMeal()
	place = cellsAStep * (float32(steps) + l.glided - 1)
	if !hasEaten || l.state.Over() || place < 1 || place > min(l.tail, furthest) {
		return 0, 0
	}
	return place, widest * paint.Clamp((furthest-place)/4)
}

// limbs are the parts of the body that move within a step: the neck, the tip of the tail and a bulge. Each is
// ink, under skin that reaches a little further to hide the ink's ends. Rectangles need no texture.
type limbs struct {
	ink, skin, spots pool
	strokes          []cells.Stroke
}

func newLimbs() *limbs {
	return &limbs{ink: newPool(art.Ink), skin: newPool(art.Skin), spots: newPool(art.Spot)}
}

func (l *limbs) layers() []fyne.CanvasObject {
	return []fyne.CanvasObject{l.ink.layer, l.skin.layer, l.spots.layer}
}

func (l *limbs) draw(b *cells.Board, line spine) {
	l.stretch(b, line, line.head, 1)
	l.stretch(b, line, float32(line.state.Len()-1), line.tail)
	l.spots.dot(b, line.at(line.tail), art.SpotWidth)
	if place, swell := line.bulge(); swell > 0 {
		l.ink.dot(b, line.at(place), art.InkWidth+swell)
		l.skin.dot(b, line.at(place), art.SkinWidth+swell)
		l.cover(b, line, place, place)
	}
	for _, p := range []*pool{&l.ink, &l.skin, &l.spots} {
		p.finish(b)
	}
}

func (l *limbs) stretch(b *cells.Board, line spine, from, to float32) {
	l.strokes = line.trace(l.strokes[:0], from, to)
	for _, stroke := range l.strokes {
		l.ink.add(b, stroke, art.InkWidth)
	}
	l.cover(b, line, from, to)
}

// cover lays skin a little beyond two places, and puts back the spots that it hides.
func (l *limbs) cover(b *cells.Board, line spine, from, to float32) {
	const beyond = .5
	l.strokes = line.trace(l.strokes[:0], from-beyond, to+beyond)
	for _, stroke := range l.strokes {
		l.skin.add(b, stroke, art.SkinWidth)
	}
	for i := max(1, int(from)); float32(i) < to+1 && i < line.state.Len(); i++ {
		l.spots.dot(b, line.at(float32(i)), art.SpotWidth)
	}
}

// pool is rectangles of one colour with round ends, which are used again in each frame.
type pool struct {
	layer  *fyne.Container
	colour color.Color
	all    []fyne.CanvasObject
	used   int
}

func newPool(colour color.Color) pool {
	return pool{layer: layout.Arrange(func(fyne.Size) {}), colour: colour}
}

func (p *pool) dot(b *cells.Board, at paint.Point, width float32) {
	p.add(b, cells.Stroke{From: at, To: at}, width)
}

func (p *pool) add(b *cells.Board, s cells.Stroke, width float32) {
	if p.used == len(p.all) {
		p.all = append(p.all, &canvas.Rectangle{FillColor: p.colour, CornerRadius: canvas.RadiusMaximum})
	}
	across, _ := b.Extent()
	side := b.Size().Width / across
	box := paint.Centred(s.From, width, width).Union(paint.Centred(s.To, width, width))
	corner := box.Min.Add(b.Border, b.Border)
	layout.Place(p.all[p.used], corner.X*side, corner.Y*side, box.Width()*side, box.Height()*side)
	p.used++
}

// finish shows those that were added since it was last called.
func (p *pool) finish(b *cells.Board) {
	p.layer.Objects, p.used = p.all[:p.used], 0
	p.layer.Resize(b.Size())
}
