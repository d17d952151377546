package snakeview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/snake"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
)

// boardRenderer has one picture for the field, a rectangle for each straight
// run of the body, and small pictures that are only ever moved.
type boardRenderer struct {
	board       *board
	still, head *controls.Picture
	// bite is the food just eaten, which stays until the gliding head has reached it.
	food, bite *controls.Picture
	body       *cells.Pen
	strokes    []cells.Stroke
	back       back
	objects    []fyne.CanvasObject
}

func newBoardRenderer(b *board) *boardRenderer {
	r := &boardRenderer{board: b, food: controls.NewPicture(drawFood), bite: controls.NewPicture(drawFood)}
	r.still = b.geometry.Picture(func(c paint.Canvas) { drawField(c, b.geometry, b.shown.Options.Mode != snake.Wrap, b.shown.State.Wall) })
	r.head = controls.NewPicture(func(c paint.Canvas) { drawHead(c, r.back) })
	r.body = cells.NewPen(skin, bodyWidth, bodyWidth/2)
	r.objects = []fyne.CanvasObject{r.still, r.food, r.bite, r.body.Layer, r.head}
	return r
}

func (r *boardRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *boardRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *boardRenderer) Destroy()                     {}
func (r *boardRenderer) Refresh()                     { r.animate() }

func (r *boardRenderer) Layout(size fyne.Size) {
	r.still.Resize(size)
	r.animate()
}

func (r *boardRenderer) animate() {
	b, s := r.board, r.board.shown.State
	size := b.Size()
	r.strokes = outline(r.strokes[:0], s, b.glided)
	r.body.Draw(b.geometry, size, r.strokes)

	if now := (back{s.Heading(), s.Over() && s.Outcome() != snake.Filled}); now != r.back {
		r.back = now
		r.head.Repaint()
	}
	b.geometry.Place(size, r.head, r.strokes[0].From, headSide)

	food, present := s.Food()
	layout.SetVisible(r.food, present)
	b.geometry.Place(size, r.food, cells.Centre(food), foodSide)
	layout.SetVisible(r.bite, s.Grew() && b.glided < 0.7)
	b.geometry.Place(size, r.bite, cells.Centre(s.Head()), foodSide)
}

// outline appends the snake from head to tail, a fraction of the way through its last step.
func outline(strokes []cells.Stroke, s *snake.State, glided float32) []cells.Stroke {
	ahead, start := s.Head(), 1-glided
	if s.PreviousHead() == ahead {
		start = 0
	}
	for cell := range s.Body() {
		if cell != ahead {
			strokes = link(strokes, ahead, cell, start, 1)
			ahead, start = cell, 0
		}
	}
	if left := s.PreviousTail(); left != ahead && glided < 1 {
		strokes = link(strokes, ahead, left, 0, 1-glided)
	}
	return strokes
}

// link appends the part from start to end of the way between two cells of the
// body. Between opposite edges, half of that way leads out and half back in.
func link(strokes []cells.Stroke, a, b grid.Point, start, end float32) []cells.Stroke {
	from, to := cells.Centre(a), cells.Centre(b)
	distance := float32(a.Distance(b))
	if distance == 1 {
		return cells.Extend(strokes, from.Towards(to, start), from.Towards(to, end))
	}
	dx, dy := (from.X-to.X)/distance, (from.Y-to.Y)/distance
	if start < 0.5 {
		out := from.Add(dx, dy)
		strokes = cells.Extend(strokes, from.Towards(out, start), from.Towards(out, min(end, 0.5)))
	}
	if end >= 0.5 {
		in := to.Add(-dx, -dy)
		strokes = append(strokes, cells.Stroke{From: in.Towards(to, max(start, 0.5)), To: in.Towards(to, end)})
	}
	return strokes
}
