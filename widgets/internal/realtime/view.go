package realtime

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/live"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/steering"
)

// View is a game's own part of a screen, whether it is played or played back.
type View[O, S any] struct {
	Figures, Board fyne.CanvasObject
	Geometry       cells.Geometry
	Show           func(live.Snapshot[O, S])
	// Glide draws the board a fraction of the way from the step before to the newest.
	Glide func(progress float64)
	// Name says which game this is, and Verdict how it ended.
	Name    func(O) string
	Verdict func(live.Snapshot[O, S]) (line, note string)
}

// arrange gives the board all the room that it can use, and the controls what is left.
func (v View[O, S]) arrange(board fyne.CanvasObject, status *controls.Status, below fyne.CanvasObject) *fyne.Container {
	width, height := v.Geometry.Extent()
	aspect, spacer := width/height, canvas.NewRectangle(color.Transparent)
	all := layout.AroundBoard(layout.Game{
		Above: v.Figures, Board: board, Status: status.Box, Controls: layout.Layers(spacer, below), Aspect: aspect,
	})
	return layout.Arrange(func(size fyne.Size) {
		spare := size.Height - v.Figures.MinSize().Height - status.Box.MinSize().Height - look.Zoom(2*look.Gap)
		if size.Width <= size.Height {
			spare -= size.Width/aspect + look.Zoom(look.Gap)
		}
		spacer.SetMinSize(fyne.NewSize(0,
			max(look.Zoom(steering.ShortestPad), min(spare, look.Zoom(steering.TallestPad)))))
		all.Resize(size)
	}, all)
}

func newStatus() *controls.Status { return controls.NewStatus(17, 42) }
