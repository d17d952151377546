package yutnoriview

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/kit"
)

// token is a piece, with a badge that counts a stack.
type token struct {
	widget.BaseWidget
	content *fyne.Container
	badge   *canvas.Circle
	count   *canvas.Text
}

func newToken(seat uint8) *token {
	p, piece := kit.Colours(), kit.NewPicture(pieceArt(seat))
	t := &token{
		badge: &canvas.Circle{FillColor: p.Ink},
		count: kit.Lettering("", 0, true, p.Background),
	}
	t.content = kit.Arrange(func(size fyne.Size) {
		piece.Resize(size)
		side := max(15, size.Width*0.56)
		t.count.TextSize = float32(int(side * 0.72))
		for _, part := range []fyne.CanvasObject{t.badge, t.count} {
			kit.Place(part, size.Width-side*0.7, -side*0.3, side, side)
		}
	}, piece, t.badge, t.count)
	t.ExtendBaseWidget(t)
	return t
}

func (t *token) setCount(count int) {
	t.count.Text = strconv.Itoa(count)
	kit.SetVisible(t.badge, count > 1)
	kit.SetVisible(t.count, count > 1)
}

func (t *token) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.content) }
