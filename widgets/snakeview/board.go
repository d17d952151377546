package snakeview

import (
	"madang/gamecore/grid"
	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
)

// board draws a snapshot, and knows no rule. Over the field it has a rectangle
// for each straight run of the body, and small pictures that are only ever moved.
type board struct {
	cells.Board
	shown snapshot
	// bite is the food just eaten, which stays until the gliding head has reached it.
	head, food, bite *controls.Picture
	body             *cells.Pen
	strokes          []cells.Stroke
	face             face
}

// newBoard returns a board for the games on the field of a state.
func newBoard(s *snake.State) *board {
	b := &board{food: controls.NewPicture(drawFood), bite: controls.NewPicture(drawFood)}
	b.head = controls.NewPicture(func(c paint.Canvas) { drawHead(c, b.face) })
	b.body = cells.NewPen(skin, bodyWidth, bodyWidth/2)
	b.Columns, b.Rows = s.Size()
	b.Border = rim
	field := func(c paint.Canvas) {
		drawField(c, b.Geometry, b.shown.Options.Mode != snake.Wrap, func(p grid.Point) bool { return b.shown.State.At(p) == garden.Wall })
	}
	b.Compose(field, b.animate, b.food, b.bite, b.body.Layer, b.head)
	b.ExtendBaseWidget(b)
	return b
}

func (b *board) show(s snapshot) {
	b.shown = s
	b.animate()
}

func (b *board) animate() {
	s := b.shown.State
	b.strokes = outline(b.strokes[:0], s, b.Glided)
	b.body.Draw(&b.Board, b.strokes)

	if now := (face{s.Heading(), s.Over() && s.Outcome() != snake.Filled}); now != b.face {
		b.face = now
		b.head.Repaint()
	}
	b.Place(b.head, b.strokes[0].From, headSide)

	food, present := s.Food()
	layout.SetVisible(b.food, present)
	b.Place(b.food, cells.Centre(food), foodSide)
	layout.SetVisible(b.bite, s.Grew() && b.Glided < 0.7)
	b.Place(b.bite, cells.Centre(s.Head()), foodSide)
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
