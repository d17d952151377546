package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
)

// Figure is a caption over a large value, such as a score.
type Figure struct {
	Caption, Value *Label
}

// NewFigure returns a figure with no value yet.
func NewFigure(caption string) Figure {
	return Figure{Note(caption).Centred().Within(1), Heading("", 22).Centred()}
}

// Of sets the figure's value, and returns it.
func (f Figure) Of(value string) Figure {
	f.Value.SetText(value)
	return f
}

// Line returns a line of a list: a name, and a value at the right.
func Line(name, value string) *fyne.Container {
	return layout.Row(look.Gap, layout.Grow(Body(name)), Heading(value, 14))
}

// ListCard returns a card of lines under a caption, or no card if there are none.
func ListCard(caption string, lines []fyne.CanvasObject) []fyne.CanvasObject {
	if len(lines) == 0 {
		return nil
	}
	return []fyne.CanvasObject{Card(Captioned(caption, lines...))}
}

// Figures lines figures up.
func Figures(figures ...Figure) *fyne.Container {
	var columns []fyne.CanvasObject
	for _, f := range figures {
		columns = append(columns, layout.Column(0, f.Caption, f.Value))
	}
	return layout.Wrap(56, look.Gap, columns...)
}

// CardBack returns the rounded background of a card.
func CardBack() *canvas.Rectangle {
	p, radius := look.Colours(), look.Zoom(look.Radius)
	return &canvas.Rectangle{FillColor: p.Card, StrokeColor: p.Edge, StrokeWidth: 1, CornerRadius: radius}
}

// Card puts content on a card.
func Card(content fyne.CanvasObject) *fyne.Container {
	return layout.Layers(CardBack(), layout.Pad(look.Margin, 10, content))
}
