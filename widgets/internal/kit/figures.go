package kit

import "fyne.io/fyne/v2"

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

// Line returns a line of a table: a name, and a value at the right.
func Line(name, value string) *fyne.Container { return Row(Gap, Grow(Body(name)), Heading(value, 14)) }

// Table returns a card of lines under a caption, or no card if there are none.
func Table(caption string, lines []fyne.CanvasObject) []fyne.CanvasObject {
	if len(lines) == 0 {
		return nil
	}
	return []fyne.CanvasObject{Card(Field(caption, lines...))}
}

// Figures lines figures up.
func Figures(figures ...Figure) *fyne.Container {
	line := Grid(len(figures), Gap)
	for _, f := range figures {
		line.Objects = append(line.Objects, Column(0, f.Caption, f.Value))
	}
	return line
}
