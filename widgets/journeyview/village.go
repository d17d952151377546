package journeyview

import (
	"image/color"
	"math"
	"slices"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/paint"
)

// village is the part of a map that never changes. A blocked cell beside a lane is a tiled wall,
// and one that is farther in is a grove.
type village struct {
	columns, rows int
	isLane        func(grid.Point) bool
}

func villageOf(s *journey.State) village {
	v := village{isLane: func(p grid.Point) bool { return s.Open(p) || slices.Contains(s.PlacedWalls(), p) }}
	v.columns, v.rows = s.Size()
	return v
}

func (v village) isWall(p grid.Point) bool {
	if p.X < 0 || p.Y < 0 || p.X >= v.columns || p.Y >= v.rows || v.isLane(p) {
		return false
	}
	for i := range 9 {
		if v.isLane(grid.Point{X: p.X + i%3 - 1, Y: p.Y + i/3 - 1}) {
			return true
		}
	}
	return false
}

// joins tells whether a wall runs on in a direction. Two that stand back to back are not joined.
func (v village) joins(p grid.Point, d grid.Direction) bool {
	q, side := p.Step(d), d%grid.Left+1
	flanks := []grid.Point{p.Step(side), q.Step(side), p.Step(side.Opposite()), q.Step(side.Opposite())}
	return v.isWall(p) && v.isWall(q) && slices.ContainsFunc(flanks, v.isLane)
}

// where lists the cells that pass a test, row by row.
func (v village) where(test func(grid.Point) bool) (found []grid.Point) {
	for i := range v.columns * v.rows {
		if p := (grid.Point{X: i % v.columns, Y: i / v.columns}); test(p) {
			found = append(found, p)
		}
	}
	return found
}

// scatter returns a fraction that looks random, and is always the same for a cell and a purpose.
func scatter(p grid.Point, purpose int) float32 {
	h := uint32(p.X)*0x9E3779B1 ^ uint32(p.Y)*0x85EBCA77 ^ uint32(purpose)*0xC2B2AE3D
	h = (h ^ h>>15) * 0x2C1B3C6D
	return float32((h^h>>13)%1024) / 1024
}

// draw paints the village in cells.
func (v village) draw(c paint.Canvas) {
	c.Box(paint.Pt(0, 0), float32(v.columns), float32(v.rows), .5, grove)
	lanes := v.where(v.isLane)
	for _, p := range lanes { // they reach under the walls
		c.Box(cells.Centre(p).Add(-.9, -.9), 1.8, 1.8, 0, earth)
	}
	for _, p := range lanes {
		at := cells.Centre(p).Add(.7*scatter(p, 1)-.35, .7*scatter(p, 2)-.35)
		c.Line(.07, pebble, at, at.Add(.12*scatter(p, 3), 0))
	}
	v.drawWalls(c)
	for _, p := range v.where(func(p grid.Point) bool { return !v.isLane(p) && !v.isWall(p) }) {
		v.drawGrove(c, p)
	}
	for _, p := range v.lanterns() {
		drawLantern(c, cells.Centre(p).Add(0, .12))
	}
}

// drawWalls paints each course of all the walls before the next, so that they meet without seams.
func (v village) drawWalls(c paint.Canvas) {
	var strokes []cells.Stroke
	for _, p := range v.where(v.isWall) {
		strokes = append(strokes, cells.Stroke{From: cells.Centre(p), To: cells.Centre(p)})
		for _, d := range []grid.Direction{grid.Right, grid.Down} {
			if v.joins(p, d) {
				strokes = append(strokes, cells.Stroke{From: cells.Centre(p), To: cells.Centre(p.Step(d))})
			}
		}
	}
	course := func(drop, width float32, colour color.NRGBA) {
		for _, s := range strokes {
			c.Line(width, colour, s.From.Add(0, drop), s.To.Add(0, drop))
		}
	}
	const roofRise = -.1
	course(.17, .66, clay)
	course(roofRise, .78, eaves)
	course(roofRise, .68, tile)
	for _, s := range strokes {
		if s.From == s.To {
			continue
		}
		across := s.From.Heading(s.To) + math.Pi/2
		for _, along := range []float32{.125, .375, .625, .875} {
			at := s.From.Towards(s.To, along).Add(0, roofRise)
			c.Line(.055, tileSeam, at.Polar(.3, across), at.Polar(-.3, across))
		}
	}
	course(roofRise, .2, tileSeam)
	course(roofRise-.015, .11, ridge)
}

func (v village) drawGrove(c paint.Canvas, p grid.Point) {
	at := cells.Centre(p).Add(.24*scatter(p, 4)-.12, .2*scatter(p, 5)-.2)
	at = paint.Pt(min(max(at.X, .55), float32(v.columns)-.55), max(at.Y, .6)) // a pine is wider than its cell
	switch luck := scatter(p, 6); {
	case luck < .5:
		c.Around(at, 1.05+.5*luck).Figure(cast.Figure("journey/pine"))
	case luck < .58:
		c.Around(at.Add(0, .1), .75).Figure(cast.Figure("jar"))
	default:
		c.Line(.05, grass, at.Add(-.1, .05), at.Add(0, .25), at.Add(.02, 0), at.Add(0, .25), at.Add(.13, .08))
	}
}

// lanterns picks walls that face a lane, well apart.
func (v village) lanterns() (hung []grid.Point) {
	const apart = 8
	for _, p := range v.where(v.isWall) {
		isNear := func(other grid.Point) bool { return p.Distance(other) < apart }
		if v.isLane(p.Step(grid.Down)) && scatter(p, 7) < .4 && !slices.ContainsFunc(hung, isNear) {
			hung = append(hung, p)
		}
	}
	return hung
}

func drawLantern(c paint.Canvas, at paint.Point) {
	drawGlow(c, at.Add(0, .3), 2.1, paint.Fade(lamplight, .4))
	c.Box(at.Add(-.21, -.28), .42, .58, .15, eaves)
	c.Box(at.Add(-.17, -.22), .34, .46, .13, ember)
	c.Box(at.Add(-.08, -.17), .16, .36, .08, lamplight)
}

// drawMap draws, in cells, all of a state that never changes.
func drawMap(c paint.Canvas, s *journey.State) {
	villageOf(s).draw(c)
	drawGlow(c, cells.Centre(s.Star()), 2.2, paint.Fade(gold, .55))
}
