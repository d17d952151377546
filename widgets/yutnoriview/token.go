package yutnoriview

import (
	"strconv"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// token is a piece, with a badge that counts a stack.
type token struct {
	widget.BaseWidget
	content *fyne.Container
	badge   *canvas.Circle
	count   *canvas.Text
}

func newToken(seat uint8) *token {
	p, piece := look.Colours(), controls.NewPicture(pieceArt(seat))
	t := &token{
		badge: &canvas.Circle{FillColor: p.Ink},
		count: controls.Lettering("", 0, true, p.Background),
	}
	t.content = layout.Arrange(func(size fyne.Size) {
		piece.Resize(size)
		side := max(15, size.Width*0.56)
		t.count.TextSize = float32(int(side * 0.72))
		for _, part := range []fyne.CanvasObject{t.badge, t.count} {
			layout.Place(part, size.Width-side*0.7, -side*0.3, side, side)
		}
	}, piece, t.badge, t.count)
	t.ExtendBaseWidget(t)
	return t
}

func (t *token) setCount(count int) {
	t.count.Text = strconv.Itoa(count)
	layout.SetVisible(t.badge, count > 1)
	layout.SetVisible(t.count, count > 1)
}

func (t *token) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.content) }
