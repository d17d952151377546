package journeyview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/journey"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
)

// board draws a state. It knows no rule.
type board struct {
	widget.BaseWidget
	controls.Described
	geometry  cells.Geometry
	shown     *journey.State
	wall      wall
	showsPath bool
	glided    float32
	renderer  *boardRenderer
}

// newBoard returns a board for the games on the map of a state.
func newBoard(s *journey.State) *board {
	b := &board{shown: s, glided: 1}
	b.geometry.Columns, b.geometry.Rows = s.Size()
	b.renderer = newBoardRenderer(b)
	b.ExtendBaseWidget(b)
	return b
}

func (b *board) show(s *journey.State, next wall, withPath bool) {
	b.shown, b.wall, b.showsPath = s, next, withPath
	b.Refresh()
}

func (b *board) showGlided(progress float64) {
	b.glided = float32(progress)
	b.renderer.animate()
}

func (b *board) CreateRenderer() fyne.WidgetRenderer { return b.renderer }
