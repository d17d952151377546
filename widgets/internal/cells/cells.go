// Package cells places and draws things on a board of square cells.
package cells

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/grid"
	"madang/widgets/internal/layout"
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

// Pen draws strokes as one rectangle each, which needs no texture and so is cheap to change.
type Pen struct {
	Layer *fyne.Container

	colour color.Color
	// width and radius are in cells.
	width, radius float32
	pool          []fyne.CanvasObject
}

// NewPen returns a pen of a width, whose corners have a radius. Both are in cells.
func NewPen(colour color.Color, width, radius float32) *Pen {
	return &Pen{Layer: layout.Arrange(func(fyne.Size) {}), colour: colour, width: width, radius: radius}
}

// Draw replaces what the pen shows on a board.
func (p *Pen) Draw(b *Board, strokes []Stroke) {
	side := b.cellSide(b.Size())
	// Whole units keep the edges of two strokes flush where they meet.
	whole := func(length float32) float32 { return float32(math.Round(float64(length))) }
	edge := func(place float32) float32 { return whole((place + b.Border - p.width/2) * side) }
	width := max(1, whole(p.width*side))
	for i, s := range strokes {
		if i == len(p.pool) {
			p.pool = append(p.pool, canvas.NewRectangle(p.colour))
		}
		left, right := edge(min(s.From.X, s.To.X)), edge(max(s.From.X, s.To.X))
		top, bottom := edge(min(s.From.Y, s.To.Y)), edge(max(s.From.Y, s.To.Y))
		p.pool[i].(*canvas.Rectangle).CornerRadius = p.radius * side
		layout.Place(p.pool[i], left, top, right-left+width, bottom-top+width)
	}
	p.Layer.Objects = p.pool[:len(strokes)]
	p.Layer.Resize(b.Size())
}
