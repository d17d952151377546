package yutnoriview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
)

var square = paint.Rect{Max: paint.Pt(1, 1)}

func light() art.Light {
	if look.Colours().Background.R < look.Colours().Ink.R {
		return art.Lamplight
	}
	return art.Daylight
}

func pieceArt(seat uint8) controls.Art { return func(c paint.Canvas) { art.Piece(c, seat) } }

func drawBoard(c paint.Canvas, env *screen.Env, options yutnori.Options) {
	art.Board(c, env.Say("yutnori.start"), light())
	drawMarks(c, options)
}

// drawSwatch paints a small square of the mat.
func drawSwatch(c paint.Canvas) { art.Mat(c, square, .1, .09, light()) }

func drawPieceAt(c paint.Canvas, seat uint8, station yutnori.Station) {
	art.Piece(c.Around(art.Place(station), .24), seat)
}

func (g *game) Art(c paint.Canvas) {
	drawSwatch(c)
	board := c.Around(paint.Pt(.5, .5), .9)
	drawBoard(board, g.env, yutnori.Options{})
	drawPieceAt(board, 0, 5)
	drawPieceAt(board, 1, 9)
	art.Sticks(c, art.Toss{Throw: yutnori.Gae, Number: 3}.Scattered(paint.Rect{Min: paint.Pt(0, -.04), Max: paint.Pt(1, .96)}))
}

func computerArt(c paint.Canvas) {
	c.Box(paint.Pt(0, .1), 1, .66, .12, art.Ink)
	c.Box(paint.Pt(.12, .22), .76, .42, .04, art.Ivory)
	c.Line(.12, art.Ink, paint.Pt(.3, .9), paint.Pt(.7, .9))
}

func boxAt(corner fyne.Position, size fyne.Size) paint.Rect {
	return paint.Rect{Min: paint.Pt(corner.X, corner.Y), Max: paint.Pt(corner.X+size.Width, corner.Y+size.Height)}
}

func put(o fyne.CanvasObject, box paint.Rect) {
	layout.Place(o, box.Min.X, box.Min.Y, box.Width(), box.Height())
}

// centre places an object around a point. The size is passed on as it is, since the least change paints a picture again.
func centre(o fyne.CanvasObject, at paint.Point, width, height float32) {
	layout.Place(o, at.X-width/2, at.Y-height/2, width, height)
}
