package controls

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// Choice returns a line of buttons of which one is chosen. It writes the
// choice to value, and then calls changed.
func Choice[T comparable](value *T, options []T, name func(T) string, changed func()) *fyne.Container {
	return ChoiceGrid(len(options), value, options, name, changed)
}

// ChoiceGrid is a Choice with at most so many buttons to a line.
func ChoiceGrid[T comparable](columns int, value *T, options []T, name func(T) string, changed func()) *fyne.Container {
	line := layout.Grid(columns, 6)
	mark := func() {
		for i, o := range line.Objects {
			o.(*Button).Styled(ChosenIf(options[i] == *value))
		}
	}
	for _, option := range options {
		button := NewButton(name(option), func() {
			*value = option
			mark()
			changed()
		})
		button.label.TextSize, button.label.Lines = 14, 1
		line.Objects = append(line.Objects, button)
	}
	mark()
	return line
}

// ChosenIf returns the style of one of several buttons.
func ChosenIf(chosen bool) Style {
	if chosen {
		return Chosen
	}
	return Plain
}

// Toggle returns a switch, explained in a line. It flips value, and then calls changed.
func Toggle(title, explanation string, value *bool, changed func()) *Button {
	knob := NewDrawing(func(c paint.Canvas, size fyne.Size) {
		p, radius := look.Colours(), size.Height/2
		left, right := paint.Pt(radius, radius), paint.Pt(size.Width-radius, radius)
		track, at := paint.Mix(p.Edge, p.SoftInk, 0.4), left
		if *value {
			track, at = p.Good, right
		}
		c.Line(size.Height, track, left, right)
		c.Circle(at, 0.77*radius, p.Card)
	})
	return listButton(title, explanation, layout.Sized(44, 26, knob), func() {
		*value = !*value
		knob.Repaint()
		changed()
	})
}

// Link returns a row that leads one level deeper.
func Link(title, detail string, tapped func()) *Button { return BadgedLink(nil, title, detail, tapped) }

// BadgedLink is a Link with a picture at its end, if there is one.
func BadgedLink(badge Art, title, detail string, tapped func()) *Button {
	return listButton(title, detail, LinkEnd(badge), tapped)
}

// LinkEnd returns the arrow that ends a link, after a badge if there is one.
func LinkEnd(badge Art) fyne.CanvasObject {
	arrow := NewPicture(func(c paint.Canvas) { look.IconNext(c, look.Colours().SoftInk) })
	end := layout.Row(look.Gap, layout.Sized(18, 18, arrow))
	if badge != nil {
		end.Objects = slices.Insert(end.Objects, 0, fyne.CanvasObject(layout.Sized(28, 28, NewPicture(badge))))
	}
	return end
}

func listButton(title, detail string, end fyne.CanvasObject, tapped func()) *Button {
	content := layout.Row(look.Gap, layout.Grow(layout.Middle(Titled(title, detail))), container.NewCenter(end))
	return NewCardButton(title, layout.Pad(look.Margin, look.Gap, content), tapped)
}

// Titled returns a bold title over a soft detail, which may be empty.
func Titled(title, detail string) *fyne.Container {
	lines := layout.Column(1, Heading(title, 15).Within(0))
	if detail != "" {
		lines.Objects = append(lines.Objects, Note(detail))
	}
	return lines
}

// Captioned returns controls under a caption.
func Captioned(caption string, controls ...fyne.CanvasObject) *fyne.Container {
	label := Note(caption)
	label.Bold = true
	return layout.Column(6, append([]fyne.CanvasObject{label}, controls...)...)
}
