package art

import (
	"image"
	"image/color"
	"iter"

	"madang/gamecore/grid"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/paint"
)

// Rim is the width of the wall round a garden, in cells.
const Rim = 0.42

// Ground is what never changes in a garden.
type Ground struct {
	Columns, Rows int
	// At is asked of the cells, and of the rim round them.
	At func(grid.Point) garden.Thing
}

// Bounds returns all the cells.
func (g Ground) Bounds() image.Rectangle { return image.Rect(0, 0, g.Columns, g.Rows) }

// Each yields the cells of a rectangle, row by row.
func Each(part image.Rectangle) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for i := range part.Dx() * part.Dy() {
			if !yield(grid.Point{X: part.Min.X + i%part.Dx(), Y: part.Min.Y + i/part.Dx()}) {
				return
			}
		}
	}
}

// Box returns where some cells lie, with the rim that is beside them.
func (g Ground) Box(part image.Rectangle) paint.Rect {
	edge := func(place, count int) float32 {
		switch place {
		case 0:
			return -Rim
		case count:
			return float32(count) + Rim
		}
		return float32(place)
	}
	return paint.Rect{
		Min: paint.Pt(edge(part.Min.X, g.Columns), edge(part.Min.Y, g.Rows)),
		Max: paint.Pt(edge(part.Max.X, g.Columns), edge(part.Max.Y, g.Rows)),
	}
}

// Fit returns a canvas in cells, on which the whole garden is centred in the unit square.
func (g Ground) Fit(c paint.Canvas) paint.Canvas {
	side := float32(max(g.Columns, g.Rows)) + 2*Rim
	return c.Within(middle.Add(-float32(g.Columns)/side/2, -float32(g.Rows)/side/2), 1/side)
}

// Draw paints some cells, and those round them that may reach in.
func (g Ground) Draw(c paint.Canvas, part image.Rectangle) {
	around := part.Inset(-1)
	inside := around.Intersect(g.Bounds())
	const underRim = Rim / 2
	c.Box(corner(grid.Point(inside.Min)).Add(-underRim, -underRim),
		float32(inside.Dx())+2*underRim, float32(inside.Dy())+2*underRim, 0, colours().grass)
	for cell := range Each(inside) {
		drawLawn(c.Within(corner(cell), 1), cell)
	}
	g.flood(c, inside, garden.Pond, 0, .4, colours().earth)
	g.flood(c, inside, garden.Pond, .1, .32, colours().water)
	g.flood(c, inside, garden.Wall, 0, .2, colours().mortar)
	for cell := range Each(inside) {
		switch square := c.Within(corner(cell), 1); g.At(cell) {
		case garden.Pond:
			drawWater(square, whim(cell))
		case garden.Wall:
			drawStones(square, whim(cell))
		case garden.Jar:
			drawStone(square, paint.Rect{Min: paint.Pt(.02, .3), Max: paint.Pt(.98, 1)}, 0) // sets it off by lamplight
			cast.Art("jar")(square.Around(middle.Add(0, -.08), 1.08))
		case garden.Burrow:
			Burrow(square.Around(middle, BurrowSpan))
		case garden.Gate:
			square.Box(paint.Pt(.08, .3), .84, .4, .2, paint.Fade(colours().earth, .55))
		}
	}
	g.drawRim(c, around)
}

func corner(cell grid.Point) paint.Point { return paint.Pt(float32(cell.X), float32(cell.Y)) }

// whim is a number that looks random, and is always the same for a cell.
func whim(cell grid.Point) uint32 {
	mixed := uint32(cell.X+7)*0x9E3779B1 ^ uint32(cell.Y+3)*0x85EBCA6B
	return (mixed ^ mixed>>15) * 0xC2B2AE35 >> 12
}

func (g Ground) holds(cell grid.Point) bool { return image.Point(cell).In(g.Bounds()) }

// flood paints the cells of one thing as a single shape, drawn in from their edges.
func (g Ground) flood(
	c paint.Canvas, part image.Rectangle, thing garden.Thing, inset, radius float32, fill color.Color,
) {
	is := func(cell grid.Point) bool { return g.holds(cell) && g.At(cell) == thing }
	side := 1 - 2*inset
	for cell := range Each(part) {
		if !is(cell) {
			continue
		}
		right, below, at := cell.Step(grid.Right), cell.Step(grid.Down), corner(cell).Add(inset, inset)
		c.Box(at, side, side, radius, fill)
		if is(right) {
			c.Box(at, side+1, side, radius, fill)
		}
		if is(below) {
			c.Box(at, side, side+1, radius, fill)
		}
		if is(right) && is(below) && is(right.Step(grid.Down)) {
			c.Box(cells.Centre(cell), 1, 1, 0, fill)
		}
	}
}

func (g Ground) drawRim(c paint.Canvas, part image.Rectangle) {
	span := func(place, count int) (from, length float32) {
		switch place {
		case -1:
			return -Rim, Rim
		case count:
			return float32(count), Rim
		}
		return float32(place), 1
	}
	for cell := range Each(part) {
		if g.holds(cell) {
			continue
		}
		x, width := span(cell.X, g.Columns)
		y, height := span(cell.Y, g.Rows)
		box := paint.Rect{Min: paint.Pt(x, y), Max: paint.Pt(x+width, y+height)}
		if g.At(cell) == garden.Wall {
			c.Box(box.Min.Add(-.01, -.01), width+.02, height+.02, .06, colours().mortar)
			drawStone(c, box.Inset(.035), whim(cell))
			continue
		}
		c.Box(box.Min.Add(-.01, -.01), width+.02, height+.02, 0, colours().grass)
		for _, outwards := range grid.Directions() {
			if g.holds(cell.Step(outwards.Opposite())) {
				drawArrow(c.Turned(box.Centre(), cells.Angle(outwards)), box.Centre())
			}
		}
	}
}
