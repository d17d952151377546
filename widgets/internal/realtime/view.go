package realtime

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/widgets/internal/kit"
)

const (
	statusHeight = 42
	statusGap    = 6
)

// View is a game's own part of a screen, whether it is played or played back.
type View[O, S any] struct {
	Figures, Board fyne.CanvasObject
	Field          Field
	Show           func(*Snapshot[O, S])
	// Glide draws the board a share of the way from the step before to the newest.
	Glide func(progress float64)
	// Name says which game this is, and Verdict how it ended.
	Name    func(O) string
	Verdict func(*Snapshot[O, S]) (line, note string)
}

// arena gives the board all the room that it can use, and the controls what is left.
func (v View[O, S]) arena(board fyne.CanvasObject, status *kit.Status, controls fyne.CanvasObject) fyne.CanvasObject {
	width, height := v.Field.Extent()
	aspect, room := width/height, canvas.NewRectangle(color.Transparent)
	below := kit.Column(statusGap, status.Box, kit.Layers(room, controls))
	arena := kit.Arena(v.Figures, board, below, aspect)
	return kit.Arrange(func(size fyne.Size) {
		spare := size.Height - v.Figures.MinSize().Height - kit.Gap - statusHeight - statusGap
		if size.Width <= size.Height {
			spare -= size.Width/aspect + kit.Gap
		}
		room.SetMinSize(fyne.NewSize(0, max(shortestPad, min(spare, tallestPad))))
		arena.Resize(size)
		kit.Relayout(below)
	}, arena)
}

func newStatus() *kit.Status { return kit.NewStatus(17, statusHeight) }

// pauseIcon is the symbol of a button that stops what runs, and otherwise goes on.
func pauseIcon(running bool) kit.Icon {
	if running {
		return kit.IconPause
	}
	return kit.IconPlay
}
