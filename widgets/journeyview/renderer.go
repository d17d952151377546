package journeyview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
)

// boardRenderer has one picture for the map, rectangles for placed walls and
// the guard's path, and a small picture each for player and guard.
type boardRenderer struct {
	board                *board
	still, player, guard *controls.Picture
	bricks, path         *cells.Pen
	strokes              []cells.Stroke
	looks                looks
	objects              []fyne.CanvasObject
}

// looks is what the two small pictures were last painted for.
type looks struct {
	wall    wall
	mode    journey.GuardMode
	outcome journey.Outcome
}

func newBoardRenderer(b *board) *boardRenderer {
	r := &boardRenderer{board: b, bricks: cells.NewPen(brick, brickSide, brickRadius), path: cells.NewPen(trail, pathWidth, 0)}
	r.still = b.geometry.Picture(func(c paint.Canvas) { drawMap(c, b.shown) })
	r.player = controls.NewPicture(func(c paint.Canvas) { drawPlayer(c, r.looks.wall, r.looks.outcome) })
	r.guard = controls.NewPicture(func(c paint.Canvas) { drawGuard(c, r.looks.mode) })
	r.objects = []fyne.CanvasObject{r.still, r.path.Layer, r.bricks.Layer, r.player, r.guard}
	return r
}

func (r *boardRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *boardRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *boardRenderer) Destroy()                     {}

func (r *boardRenderer) Layout(size fyne.Size) {
	r.still.Resize(size)
	r.Refresh()
}

func (r *boardRenderer) Refresh() {
	b, s := r.board, r.board.shown
	if now := (looks{b.wall, s.GuardMode(), s.Outcome()}); now != r.looks {
		r.looks = now
		r.player.Repaint()
		r.guard.Repaint()
	}
	r.strokes = r.strokes[:0]
	for _, cell := range s.PlacedWalls() {
		r.strokes = append(r.strokes, cells.Stroke{From: cells.Centre(cell), To: cells.Centre(cell)})
	}
	r.bricks.Draw(b.geometry, b.Size(), r.strokes)
	r.animate()
}

func (r *boardRenderer) animate() {
	b, s := r.board, r.board.shown
	between := func(from, to grid.Point) paint.Point {
		return cells.Centre(from).Towards(cells.Centre(to), b.glided)
	}
	guard := between(s.PreviousGuard(), s.Guard())
	b.geometry.Place(b.Size(), r.player, between(s.PreviousPlayer(), s.Player()), spriteSide)
	side := float32(spriteSide)
	if s.GuardWaits() {
		side *= 0.6 // so that the star it stands on can be seen
	}
	b.geometry.Place(b.Size(), r.guard, guard, side)

	r.strokes = r.strokes[:0]
	if b.showsPath && !s.Over() {
		from := cells.Centre(s.Guard())
		r.strokes = append(r.strokes, cells.Stroke{From: from, To: guard})
		for _, cell := range s.GuardPath() {
			r.strokes, from = cells.Extend(r.strokes, from, cells.Centre(cell)), cells.Centre(cell)
		}
	}
	r.path.Draw(b.geometry, b.Size(), r.strokes)
}
