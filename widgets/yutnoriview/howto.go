package yutnoriview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
)

func (g *game) howTo() screen.MenuItem {
	sticks := func(throw yutnori.Throw) controls.Art {
		return func(c paint.Canvas) {
			c.Box(paint.Pt(0, 0), 1, 1, 0.14, look.Colours().Mat)
			drawSticks(c, fyne.NewSquareSize(1), lay(throw, 3), 1)
		}
	}
	journey := func(route []yutnori.Station, pieces ...yutnori.Station) controls.Art {
		return func(c paint.Canvas) {
			drawBoard(c)
			var line []paint.Point
			for _, station := range route {
				line = append(line, places[station])
			}
			c.Line(0.05, look.Colours().Glow, line...)
			for seat, station := range pieces {
				drawPieceAt(c, uint8(seat), station)
			}
		}
	}
	stack := func(c paint.Canvas) {
		c.Box(paint.Pt(0, 0), 1, 1, 0.14, look.Colours().Board)
		pieceArt(0)(c.Around(paint.Pt(.42, .58), .5))
		pieceArt(0)(c.Around(paint.Pt(.58, .42), .5))
	}
	return g.env.HowTo("yutnori", []screen.Lesson{
		{Art: journey([]yutnori.Station{20, 5, 10, 15, 19}, 2), Key: "yutnori.how-goal"},
		{Art: sticks(yutnori.Geol), Key: "yutnori.how-throw"},
		{Art: journey([]yutnori.Station{5, 23, 20}, 5), Key: "yutnori.how-fork"},
		{Art: journey([]yutnori.Station{6, 9}, 6, 9), Key: "yutnori.how-catch"},
		{Art: stack, Key: "yutnori.how-stack"},
		{Art: sticks(yutnori.BackDo), Key: "yutnori.how-backdo"},
	})
}
