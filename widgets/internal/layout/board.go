package layout

import (
	"slices"

	"madang/widgets/internal/look"

	"fyne.io/fyne/v2"
)

// AroundBoard lays out a game. The board takes all the room there is, at its own
// shape of width to height; the panels go above and below it in portrait,
// and beside it in landscape.
func AroundBoard(above, board, below fyne.CanvasObject, aspect float32) *fyne.Container {
	a := aroundBoard{above, board, below, aspect}
	return Arrange(func(size fyne.Size) {
		if size.Width > size.Height {
			a.landscape(size)
		} else {
			a.portrait(size)
		}
	}, above, board, below)
}

type aroundBoard struct {
	above, board, below fyne.CanvasObject
	aspect              float32
}

// stretches tells whether the lower panel has a use for spare room.
func (a aroundBoard) stretches() bool {
	panel, ok := a.below.(*fyne.Container)
	return !ok || slices.ContainsFunc(panel.Objects, grows)
}

func (a aroundBoard) portrait(size fyne.Size) {
	const widestPanel, stretch = 640, 140
	width := min(size.Width, widestPanel)
	above, below := HeightFor(a.above, width), HeightFor(a.below, width)
	room := size.Height - above - below - 2*look.Gap
	board := min(room, size.Width/a.aspect)
	var extra float32
	if a.stretches() {
		extra = min(room-board, stretch)
	}
	room, below = room-extra, below+extra

	left := (size.Width - width) / 2
	Place(a.above, left, 0, width, above)
	Place(a.board, (size.Width-board*a.aspect)/2, above+look.Gap+(room-board)/2, board*a.aspect, board)
	Place(a.below, left, size.Height-below, width, below)
}

func (a aroundBoard) landscape(size fyne.Size) {
	const narrowestPanel, widestPanel, tallestPanel = 296, 460, 680
	gap := min(2*look.Margin, size.Width/48)
	board := min(size.Height, (size.Width-narrowestPanel-gap)/a.aspect)
	width := min(size.Width-board*a.aspect-gap, widestPanel)
	left := (size.Width - board*a.aspect - gap - width) / 2
	Place(a.board, left, (size.Height-board)/2, board*a.aspect, board)

	above := HeightFor(a.above, width)
	height := above + look.Gap + HeightFor(a.below, width)
	if a.stretches() {
		height = max(height, board)
	}
	height = min(height, size.Height, tallestPanel)
	left, top := left+board*a.aspect+gap, (size.Height-height)/2
	Place(a.above, left, top, width, above)
	Place(a.below, left, top+above+look.Gap, width, height-above-look.Gap)
}

// IfRoom shows content only while it is given a height, and asks for just that.
func IfRoom(height float32, content fyne.CanvasObject) *fyne.Container {
	return Sized(0, height, Arrange(func(size fyne.Size) {
		SetVisible(content, size.Height >= height-0.5)
		content.Resize(size)
	}, content))
}
