package tictactoeview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// board draws a game and reports the cell that was tapped. It knows no rule.
type board struct {
	widget.BaseWidget
	controls.Described
	tapped   func(tictactoe.Cell)
	env      *screen.Env
	shown    standing
	choice   choice
	drawn    float32
	renderer *boardRenderer
}

func newBoard(env *screen.Env, tapped func(tictactoe.Cell)) *board {
	b := &board{Described: controls.Described{Pressable: tapped != nil}, tapped: tapped, env: env, drawn: 1}
	b.renderer = newBoardRenderer(b)
	b.ExtendBaseWidget(b)
	return b
}

func (b *board) show(s standing, c choice) {
	b.shown, b.choice = s, c
	b.Label = b.env.Say("app.board", words.With{"Position": s.board.String()})
	b.Refresh()
}

func (b *board) showDrawn(progress float64) {
	b.drawn = float32(progress)
	b.renderer.animate()
}

// cellAt gives a tap on a gap to the nearest cell.
func (b *board) cellAt(at fyne.Position) tictactoe.Cell {
	size := b.shown.board.Size()
	index := func(offset, length float32) int { return max(0, min(int(offset/length*float32(size)), size-1)) }
	return tictactoe.Cell(index(at.Y, b.Size().Height)*size + index(at.X, b.Size().Width))
}

func (b *board) CreateRenderer() fyne.WidgetRenderer { return b.renderer }

func (b *board) Tapped(e *fyne.PointEvent) {
	if b.tapped != nil {
		b.tapped(b.cellAt(e.Position))
	}
}
