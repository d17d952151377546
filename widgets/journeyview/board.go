package journeyview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/journey"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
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

// boardFrame is the square that every map is fitted into. As it never changes, nor do the pad's shape and place.
var boardFrame = cells.Geometry{Columns: 1, Rows: 1}

// framed centres the board in the room that it is given.
func (b *board) framed() fyne.CanvasObject {
	columns, rows := b.geometry.Extent()
	return layout.Arrange(func(room fyne.Size) {
		cell := min(room.Width/columns, room.Height/rows)
		layout.Place(b, (room.Width-cell*columns)/2, (room.Height-cell*rows)/2, cell*columns, cell*rows)
	}, b)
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
