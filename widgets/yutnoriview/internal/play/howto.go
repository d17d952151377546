package play

import (
	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/geom"
)

// HowTo leads to the rules in pictures.
func HowTo(env *screen.Env) screen.MenuItem {
	sticks := func(throw yutnori.Throw) controls.Art {
		return func(c paint.Canvas) {
			board.DrawSwatch(c)
			art.Sticks(c, art.Toss{Throw: throw, Number: 3}.Gathered(geom.Square.Inset(.06)))
		}
	}
	journey := func(path []yutnori.Station, pieces ...yutnori.Station) controls.Art {
		return func(c paint.Canvas) {
			board.Draw(c, env, yutnori.Options{})
			var line []paint.Point
			for _, station := range path {
				line = append(line, art.Place(station))
			}
			c.Line(0.05, art.Lacquers[0].Top, line...)
			for seat, station := range pieces {
				board.DrawPieceAt(c, uint8(seat), station)
			}
		}
	}
	stack := func(c paint.Canvas) {
		board.DrawSwatch(c)
		art.Pile(c.Around(paint.Pt(.47, .58), 1.1), 0, 2)
	}
	animals := func(c paint.Canvas) {
		board.DrawSwatch(c)
		for i, throw := range board.Throws[:5] {
			at := paint.Pt(.19+.31*float32(i), .23)
			if i >= 3 {
				at = paint.Pt(.28+.44*float32(i-3), .67)
			}
			art.Animal(c.Around(at, .3), throw)
			art.Steps(c, throw, at.Add(0, .21), .075, art.Ivory)
		}
	}
	return env.HowTo("yutnori", []screen.Lesson{
		{Art: journey([]yutnori.Station{20, 5, 10, 15, 19}, 2), Key: "yutnori.how-goal"},
		{Art: sticks(yutnori.Geol), Key: "yutnori.how-throw"},
		{Art: animals, Key: "yutnori.how-animals"},
		{Art: journey([]yutnori.Station{5, 23, 20}, 5), Key: "yutnori.how-fork"},
		{Art: journey([]yutnori.Station{6, 9}, 6, 9), Key: "yutnori.how-catch"},
		{Art: stack, Key: "yutnori.how-stack"},
		{Art: sticks(yutnori.BackDo), Key: "yutnori.how-backdo"},
	})
}
