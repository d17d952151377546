package realtime

import (
	"image/color"
	"slices"

	"madang/gamecore/grid"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/paint"
)

// SwipeArt draws a finger's stroke that turns twice, for a "How to play".
func SwipeArt(c paint.Canvas) {
	p, tip := kit.Colours(), paint.Pt(.74, .3)
	c.Box(paint.Pt(0, 0), 1, 1, 0.1, p.Board)
	c.Line(.06, p.SoftInk, paint.Pt(.2, .74), paint.Pt(.46, .74), paint.Pt(.46, .3), tip)
	c.Regular(tip, .13, 0, 3, p.SoftInk)
	c.Circle(paint.Pt(.2, .74), .13, paint.Fade(p.Glow, .4))
	c.Circle(paint.Pt(.2, .74), .08, p.Glow)
}

// DrawWalls draws cells as walls with round corners, joined where they touch.
func DrawWalls(c paint.Canvas, walls []grid.Point, fill color.Color) {
	for _, cell := range walls {
		corner := Centre(cell).Add(-.5, -.5)
		right, below := slices.Contains(walls, cell.Step(grid.Right)), slices.Contains(walls, cell.Step(grid.Down))
		c.Box(corner, 1, 1, .2, fill)
		if right {
			c.Box(corner.Add(.5, 0), 1, 1, 0, fill)
		}
		if below {
			c.Box(corner.Add(0, .5), 1, 1, 0, fill)
		}
		if right && below && slices.Contains(walls, cell.Step(grid.Right).Step(grid.Down)) {
			c.Box(corner.Add(.5, .5), 1, 1, 0, fill) // hides the seam where four meet
		}
	}
}
