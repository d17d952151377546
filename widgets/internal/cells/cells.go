// Package cells places and draws things on a board of square cells.
package cells

import (
	"math"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/widgets/internal/paint"
)

// Geometry is the geometry of a board of square cells. Places on it are measured
// in cells, from the top left corner of the first.
type Geometry struct {
	Columns, Rows int
	// Border is the width of the rim around the cells, in cells.
	Border float32
}

// Centre returns the middle of a cell.
func Centre(cell grid.Point) paint.Point { return paint.Pt(float32(cell.X)+.5, float32(cell.Y)+.5) }

// Angle returns a direction in radians, clockwise from the right.
func Angle(d grid.Direction) float32 { return (float32(d) - float32(grid.Right)) * math.Pi / 2 }

// Extent returns the board's width and height with its rim, in cells.
func (g Geometry) Extent() (width, height float32) {
	return float32(g.Columns) + 2*g.Border, float32(g.Rows) + 2*g.Border
}

func (g Geometry) cellSide(board fyne.Size) float32 {
	width, _ := g.Extent()
	return board.Width / width
}

// Stroke is a level or upright line on a board.
type Stroke struct{ From, To paint.Point }

// Extend adds a line to strokes, as part of the last one if it goes straight on from it.
func Extend(strokes []Stroke, from, to paint.Point) []Stroke {
	n := len(strokes) - 1
	if n >= 0 && strokes[n].To == from && (strokes[n].From.X == to.X || strokes[n].From.Y == to.Y) {
		strokes[n].To = to
		return strokes
	}
	return append(strokes, Stroke{from, to})
}
