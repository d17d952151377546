package board

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
)

// PileSide is that of the square that a pile is painted in, as a fraction of the board's.
const PileSide = art.PileSide * art.PieceRadius

// PlacePile stands a pile's picture on a point of a board.
// The picture is cut down to the pile, as a clear pixel costs software rendering as much as any.
func PlacePile(picture fyne.CanvasObject, height int, at paint.Point, boardSide float32) {
	bounds, side := art.PileBounds(height), PileSide*boardSide
	offset := bounds.Centre().Add(-.5, -.5)
	geom.Centre(picture, at.Add(side*offset.X, side*offset.Y), side*bounds.Width(), side*bounds.Height())
}

// DrawPile fills a picture that PlacePile has placed. A pile of no height is a ghost.
func DrawPile(c paint.Canvas, size fyne.Size, seat uint8, height int) {
	bounds := art.PileBounds(height)
	side := size.Width / bounds.Width()
	c = c.Within(paint.Pt(-side*bounds.Min.X, -side*bounds.Min.Y), side)
	if height == 0 {
		art.Ghost(c, seat)
	} else {
		art.Pile(c, seat, height)
	}
}
