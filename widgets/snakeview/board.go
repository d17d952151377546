package snakeview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/snake"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
)

// board draws a snapshot. It knows no rule.
type board struct {
	widget.BaseWidget
	controls.Described
	geometry cells.Geometry
	shown    snapshot
	glided   float32
	renderer *boardRenderer
}

// newBoard returns a board for the games on the field of a state.
func newBoard(s *snake.State) *board {
	b := &board{geometry: cells.Geometry{Border: rim}, glided: 1}
	b.geometry.Columns, b.geometry.Rows = s.Size()
	b.renderer = newBoardRenderer(b)
	b.ExtendBaseWidget(b)
	return b
}

func (b *board) show(s snapshot) {
	b.shown = s
	b.renderer.animate()
}

func (b *board) showGlided(progress float64) {
	b.glided = float32(progress)
	b.renderer.animate()
}

func (b *board) CreateRenderer() fyne.WidgetRenderer { return b.renderer }
