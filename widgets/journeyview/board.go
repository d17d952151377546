package journeyview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
)

// board draws a state, and knows no rule. Over the map it has rectangles for placed
// walls and the guard's path, and a small picture each for player and guard.
type board struct {
	cells.Board
	shown     *journey.State
	showsPath bool
	looks     looks

	player, guard *controls.Picture
	bricks, path  *cells.Pen
	strokes       []cells.Stroke
}

// looks is what the two small pictures were last painted for.
type looks struct {
	wall    wall
	mode    journey.GuardMode
	outcome journey.Outcome
}

// newBoard returns a board for the games on the map of a state.
func newBoard(s *journey.State) *board {
	b := &board{shown: s, bricks: cells.NewPen(brick, brickSide, brickRadius), path: cells.NewPen(trail, pathWidth, 0)}
	b.player = controls.NewPicture(func(c paint.Canvas) { drawPlayer(c, b.looks.wall, b.looks.outcome) })
	b.guard = controls.NewPicture(func(c paint.Canvas) { drawGuard(c, b.looks.mode) })
	b.Columns, b.Rows = s.Size()
	b.Compose(func(c paint.Canvas) { drawMap(c, b.shown) }, b.animate, b.path.Layer, b.bricks.Layer, b.player, b.guard)
	b.ExtendBaseWidget(b)
	return b
}

// boardFrame is the square that every map is fitted into. As it never changes, nor do the pad's shape and place.
var boardFrame = cells.Geometry{Columns: 1, Rows: 1}

// framed centres the board in the space that it is given.
func (b *board) framed() fyne.CanvasObject {
	columns, rows := b.Extent()
	return layout.Arrange(func(space fyne.Size) {
		cell := min(space.Width/columns, space.Height/rows)
		layout.Place(b, (space.Width-cell*columns)/2, (space.Height-cell*rows)/2, cell*columns, cell*rows)
	}, b)
}

func (b *board) show(s *journey.State, next wall, withPath bool) {
	b.shown, b.showsPath = s, withPath
	if now := (looks{next, s.GuardMode(), s.Outcome()}); now != b.looks {
		b.looks = now
		b.player.Repaint()
		b.guard.Repaint()
	}
	b.animate()
}

func (b *board) animate() {
	s := b.shown
	b.strokes = b.strokes[:0]
	for _, cell := range s.PlacedWalls() {
		b.strokes = append(b.strokes, cells.Stroke{From: cells.Centre(cell), To: cells.Centre(cell)})
	}
	b.bricks.Draw(&b.Board, b.strokes)

	between := func(from, to grid.Point) paint.Point { return cells.Centre(from).Towards(cells.Centre(to), b.Glided) }
	guard := between(s.PreviousGuard(), s.Guard())
	b.Place(b.player, between(s.PreviousPlayer(), s.Player()), spriteSide)
	side := float32(spriteSide)
	if s.GuardWaits() {
		side *= 0.6 // so that the star it stands on can be seen
	}
	b.Place(b.guard, guard, side)

	b.strokes = b.strokes[:0]
	if b.showsPath && !s.Over() {
		from := cells.Centre(s.Guard())
		b.strokes = append(b.strokes, cells.Stroke{From: from, To: guard})
		for _, cell := range s.GuardPath() {
			b.strokes = cells.Extend(b.strokes, from, cells.Centre(cell))
			from = cells.Centre(cell)
		}
	}
	b.path.Draw(&b.Board, b.strokes)
}
