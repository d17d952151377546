package journeyview

import (
	"slices"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/steering"
)

// Sizes, in cells.
const (
	spriteSide  = 2
	brickSide   = 0.9
	brickRadius = 0.16
	wallRadius  = 0.24
	pathWidth   = 0.11
)

// It is night on the map in both themes.
var (
	night     = paint.RGB(0x1C2233)
	stone     = paint.RGB(0x46506B)
	brick     = paint.RGB(0xC08F4F)
	gold      = paint.RGB(0xF2BE45)
	moonlight = paint.RGB(0xF1EADB)
	traveller = paint.RGB(0x7DB8F5)
	chasing   = paint.RGB(0xEE7163)
	guarding  = paint.RGB(0xC79BF2)
	trail     = paint.Mix(night, chasing, 0.6)
)

var (
	middle  = paint.Pt(.5, .5)
	diamond = []paint.Point{paint.Pt(.5, .26), paint.Pt(.74, .5), paint.Pt(.5, .74), paint.Pt(.26, .5)}
	shield  = []paint.Point{
		paint.Pt(.3, .31), paint.Pt(.5, .26), paint.Pt(.7, .31),
		paint.Pt(.68, .58), paint.Pt(.5, .76), paint.Pt(.32, .58),
	}
)

// drawMap draws, in cells, all of a state that never changes.
func drawMap(c paint.Canvas, s *journey.State) {
	columns, rows := s.Size()
	c.Box(paint.Pt(0, 0), float32(columns), float32(rows), wallRadius, night)
	c.Tiles(columns, rows, wallRadius, stone, func(x, y int) bool {
		cell := grid.Point{X: x, Y: y}
		return !s.Open(cell) && !slices.Contains(s.PlacedWalls(), cell)
	})
	drawStar(c.Around(cells.Centre(s.Star()), spriteSide))
}

func drawStar(c paint.Canvas) {
	c.Circle(middle, .46, paint.Fade(gold, .1))
	c.Circle(middle, .35, paint.Fade(gold, .14))
	c.Star(middle, .38, gold)
}

// drawPlayer frames the player while a wall is armed, and crosses the frame if that wall would lose.
func drawPlayer(c paint.Canvas, next wall, outcome journey.Outcome) {
	switch {
	case outcome == journey.Cleared:
		c.Star(middle, .5, gold)
	case outcome != journey.Running:
		c.Circle(middle, .42, paint.Fade(chasing, .3))
		c.Ring(middle, .3, .06, traveller)
	case next == armed:
		c.Box(paint.Pt(.24, .24), .52, .52, .08, brick)
	case next == fatal:
		c.Box(paint.Pt(.24, .24), .52, .52, .08, chasing)
		c.Line(.08, chasing, paint.Pt(.14, .14), paint.Pt(.86, .86))
		c.Line(.08, chasing, paint.Pt(.86, .14), paint.Pt(.14, .86))
	}
	c.Circle(middle, .2, moonlight)
	c.Circle(middle, .165, traveller)
}

// drawGuard tells the modes apart by shape too: a diamond chases, and a shield guards.
func drawGuard(c paint.Canvas, mode journey.GuardMode) {
	fill, outline := chasing, diamond
	if mode == journey.Guarding {
		fill, outline = guarding, shield
	}
	c.Line(.05, night, append(slices.Clip(outline), outline[0])...) // sets it off from the star
	c.Polygon(fill, outline...)
	for _, x := range []float32{.44, .56} {
		c.Circle(paint.Pt(x, .47), .032, night)
	}
}

// sketch draws a square map from rows as in a level file, with 'c' for a chasing
// guard, 'g' for a guarding one, 'w' for a placed wall and '-' for a trail.
func sketch(rows ...string) controls.Art {
	return func(c paint.Canvas) {
		c.Box(paint.Pt(0, 0), 1, 1, .1, night)
		cell := 1 / (float32(len(rows)) + .6)
		c = c.Within(paint.Pt(.3*cell, .3*cell), cell)
		c.Tiles(len(rows), len(rows), 2*wallRadius, stone, func(x, y int) bool { return rows[y][x] == '#' })
		for y, row := range rows {
			for x, letter := range row {
				at := grid.Point{X: x, Y: y}
				switch sprite := c.Around(cells.Centre(at), 1.2*spriteSide); letter {
				case '*':
					drawStar(sprite)
				case '@':
					drawPlayer(sprite, unarmed, journey.Running)
				case 'c':
					drawGuard(sprite, journey.Chasing)
				case 'g':
					drawGuard(sprite, journey.Guarding)
				case 'w':
					c.Box(cells.Centre(at).Add(-brickSide/2, -brickSide/2), brickSide, brickSide, brickRadius, brick)
				case '-':
					sprite.Circle(middle, .05, trail)
				}
			}
		}
	}
}

// thumbnail draws a level's start in the unit square.
func thumbnail(c paint.Canvas, options journey.Options) {
	s, err := options.Start(0)
	if err != nil {
		return
	}
	columns, rows := s.Size()
	cell := 1 / float32(max(columns, rows))
	c = c.Within(middle.Add(-cell*float32(columns)/2, -cell*float32(rows)/2), cell)
	drawMap(c, s)
	drawPlayer(c.Around(cells.Centre(s.Player()), 1.5*spriteSide), unarmed, journey.Running)
}

func (*game) Art(c paint.Canvas) {
	sketch("...#...", ".#.#.*.", ".#.#...", ".#...c.", ".#.....", ".#####.", "@......")(c)
}

func (g *game) howTo() screen.MenuItem {
	return g.env.HowTo("journey", []screen.Lesson{
		{Art: g.Art, Key: "journey.how-goal"},
		{Art: steering.SwipeArt, Key: "journey.how-move"},
		{Art: sketch("..*--", "....-", ".##.g", "@##..", "....."), Key: "journey.how-guard"},
		{Art: sketch("....*", ".....", ".w.@.", "cw...", ".w..."), Key: "journey.how-wall"},
	})
}
