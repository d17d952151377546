package controls

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// Status is the line that says whose turn it is and what to do, or how the game
// ended, over a softer note. Its height is fixed, so the board never jumps.
type Status struct {
	Box        *fyne.Container
	line, note *Label
	tint       *canvas.Rectangle
}

// NewStatus returns a status whose line has a text size.
func NewStatus(textSize, height float32) *Status {
	s := &Status{line: Heading("", textSize).Centred().Within(2), note: Note("").Centred().Within(4)}
	s.tint = &canvas.Rectangle{FillColor: paint.Fade(look.Colours().Glow, 0.25), CornerRadius: look.Gap}
	s.tint.Hide()
	s.Box = layout.Sized(0, look.Enlarged(height), layout.Arrange(s.arrange, s.tint, s.line, s.note))
	return s
}

// Set changes both texts.
func (s *Status) Set(line, note string) {
	s.line.SetText(line)
	s.note.SetText(note)
	layout.Relayout(s.Box)
}

// SetNoteSize changes the size of the note's text, before it is first set.
func (s *Status) SetNoteSize(textSize float32) { s.note.TextSize = textSize }

// Tint gives the line a colour, such as that of the side in turn.
func (s *Status) Tint(colour color.Color) { s.line.Set(s.line.Text(), colour) }

// Stress makes the note stand out, or not.
func (s *Status) Stress(stressed bool) {
	ink := look.Colours().SoftInk
	if stressed {
		ink = look.Colours().Ink
	}
	s.note.Set(s.note.Text(), ink)
	layout.SetVisible(s.tint, stressed)
}

// arrange wraps the line only where the note leaves room, and otherwise lets it shrink.
func (s *Status) arrange(size fyne.Size) {
	line, note := s.line.HeightFor(size.Width), float32(0)
	if s.note.Text() != "" {
		note = s.note.HeightFor(size.Width - look.Gap)
	}
	if line+note > size.Height {
		line = s.line.MinSize().Height
	}
	note = min(note, size.Height-line)
	top := (size.Height - line - note) / 2
	layout.Place(s.line, 0, top, size.Width, line)
	layout.Place(s.note, look.Gap/2, top+line, size.Width-look.Gap, note)
	layout.Place(s.tint, 0, top+line, size.Width, note+1)
}
