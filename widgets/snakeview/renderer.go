package snakeview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/snake"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/realtime"
)

// boardRenderer has one picture for the field, a rectangle for each straight
// run of the body, and small pictures that are only ever moved.
type boardRenderer struct {
	board       *board
	still, head *kit.Picture
	// bite is the food just eaten, which stays until the gliding head has reached it.
	food, bite *kit.Picture
	body       *realtime.Pen
	strokes    []realtime.Stroke
	face       face
	objects    []fyne.CanvasObject
}

func newBoardRenderer(b *board) *boardRenderer {
	r := &boardRenderer{board: b, food: kit.NewPicture(drawFood), bite: kit.NewPicture(drawFood)}
	r.still = b.field.Picture(func(c paint.Canvas) { drawField(c, b.field, b.shown.Options.Mode != snake.Wrap, b.shown.State.Wall) })
	r.head = kit.NewPicture(func(c paint.Canvas) { drawHead(c, r.face) })
	r.body = realtime.NewPen(skin, bodyWidth, bodyWidth/2)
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
	r.body.Draw(b.field, size, r.strokes)

	if now := (face{s.Heading(), s.Over() && s.Outcome() != snake.Filled}); now != r.face {
		r.face = now
		r.head.Repaint()
	}
	b.field.Place(size, r.head, r.strokes[0].From, headSide)

	food, present := s.Food()
	kit.SetVisible(r.food, present)
	b.field.Place(size, r.food, realtime.Centre(food), foodSide)
	kit.SetVisible(r.bite, s.Grew() && b.glided < 0.7)
	b.field.Place(size, r.bite, realtime.Centre(s.Head()), foodSide)
}

// outline appends the snake from head to tail, a share of the way through its last step.
func outline(strokes []realtime.Stroke, s *snake.State, glided float32) []realtime.Stroke {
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
func link(strokes []realtime.Stroke, a, b grid.Point, start, end float32) []realtime.Stroke {
	from, to := realtime.Centre(a), realtime.Centre(b)
	distance := float32(a.Distance(b))
	if distance == 1 {
		return realtime.Extend(strokes, from.Towards(to, start), from.Towards(to, end))
	}
	dx, dy := (from.X-to.X)/distance, (from.Y-to.Y)/distance
	if start < 0.5 {
		out := from.Add(dx, dy)
		strokes = realtime.Extend(strokes, from.Towards(out, start), from.Towards(out, min(end, 0.5)))
	}
	if end >= 0.5 {
		in := to.Add(-dx, -dy)
		strokes = append(strokes, realtime.Stroke{From: in.Towards(to, max(start, 0.5)), To: in.Towards(to, end)})
	}
	return strokes
}
