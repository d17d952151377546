package snakeview

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/snakeview/internal/art"
)

// mostPatches is how many lie along the quilt's longer side.
const mostPatches = 7

// quilt is the garden and the snake from its neck to its tail, as opaque patches that abut. Each pixel is
// painted once in a frame, and a step paints anew only the patches at the snake's two ends.
type quilt struct {
	layer   *fyne.Container
	ground  art.Ground
	options snake.Options
	patches map[image.Rectangle]*controls.Picture
	// painted is what the patches show, by row and column. Spare is its memory from the step before.
	painted, spare []square
}

// square is what can change in a cell.
type square struct {
	art.Piece
	isShutGate bool
}

func newQuilt(ground art.Ground, options snake.Options) *quilt {
	q := &quilt{ground: ground, options: options, patches: map[image.Rectangle]*controls.Picture{}}
	q.painted, q.spare = make([]square, ground.Columns*ground.Rows), make([]square, ground.Columns*ground.Rows)
	q.layer = layout.Arrange(q.arrange)
	for cell := range art.Each(ground.Bounds()) {
		if part := q.partOf(cell); q.patches[part] == nil {
			q.patches[part] = controls.NewDrawing(func(c paint.Canvas, _ fyne.Size) { q.draw(c, part) })
			q.layer.Objects = append(q.layer.Objects, q.patches[part])
		}
	}
	return q
}

// partOf returns the cells of the patch that a cell is in.
func (q *quilt) partOf(cell grid.Point) image.Rectangle {
	side := (max(q.ground.Columns, q.ground.Rows) + mostPatches - 1) / mostPatches
	x, y := cell.X-cell.X%side, cell.Y-cell.Y%side
	return image.Rect(x, y, x+side, y+side).Intersect(q.ground.Bounds())
}

func (q *quilt) index(cell grid.Point) int { return cell.Y*q.ground.Columns + cell.X }

func (q *quilt) cellSide() float32 {
	return q.layer.Size().Width / q.ground.Box(q.ground.Bounds()).Width()
}

// arrange keeps the patches' edges on whole units, so that no line jogs from one to the next.
func (q *quilt) arrange(fyne.Size) {
	edge := func(place float32) float32 { return float32(math.Round(float64((place + art.Rim) * q.cellSide()))) }
	for part, patch := range q.patches {
		box := q.ground.Box(part)
		left, top := edge(box.Min.X), edge(box.Min.Y)
		layout.Place(patch, left, top, edge(box.Max.X)-left, edge(box.Max.Y)-top)
	}
}

func (q *quilt) draw(c paint.Canvas, part image.Rectangle) {
	side, at := q.cellSide(), q.patches[part].Position()
	c = c.Within(paint.Pt(art.Rim*side-at.X, art.Rim*side-at.Y), side)
	q.ground.Draw(c, part)
	for cell := range art.Each(part) {
		shown, within := q.painted[q.index(cell)], c.Around(cells.Centre(cell), 1)
		if shown.isShutGate {
			art.Gate(within, q.options.Garden.Gate)
		}
		shown.Draw(within)
	}
}

// show repaints the patches that differ from a state.
func (q *quilt) show(s *snake.State) {
	before := q.painted
	q.painted, q.spare = q.spare, before
	for cell := range art.Each(q.ground.Bounds()) {
		q.painted[q.index(cell)] = square{isShutGate: s.At(cell) == garden.Gate}
	}
	for i := 1; i < s.Len()-1; i++ {
		ahead, behind := s.Segment(i), s.Segment(i+1)
		q.join(ahead.Cell, ahead.Way.Opposite())
		q.join(behind.Cell, ahead.Way)
	}
	for cell := range art.Each(q.ground.Bounds()) {
		if q.painted[q.index(cell)] != before[q.index(cell)] {
			q.patches[q.partOf(cell)].Repaint()
		}
	}
}

// join takes the snake from the middle of a cell to one of its edges, and at the garden's on through the gap.
func (q *quilt) join(cell grid.Point, d grid.Direction) {
	piece := &q.painted[q.index(cell)].Piece
	piece.HasSpot, piece.Reach[d] = true, .52
	if !image.Point(cell.Step(d)).In(q.ground.Bounds()) {
		piece.Reach[d] += art.Rim
	}
}
