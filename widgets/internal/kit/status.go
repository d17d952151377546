package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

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
	s := &Status{line: Heading("", textSize).Centred(), note: Note("").Centred().Within(2)}
	s.tint = &canvas.Rectangle{FillColor: paint.Fade(Colours().Glow, 0.25), CornerRadius: Gap}
	s.tint.Hide()
	s.Box = Sized(0, height, Arrange(s.layout, s.tint, s.line, s.note))
	return s
}

// Set changes both texts.
func (s *Status) Set(line, note string) {
	s.line.SetText(line)
	s.note.SetText(note)
	Relayout(s.Box)
}

// Stress makes the note stand out, or not.
func (s *Status) Stress(stressed bool) {
	ink := Colours().SoftInk
	if stressed {
		ink = Colours().Ink
	}
	s.note.Set(s.note.Text(), ink)
	SetVisible(s.tint, stressed)
}

func (s *Status) layout(size fyne.Size) {
	line, note := s.line.heightFor(size.Width), float32(0)
	if s.note.Text() != "" {
		note = min(s.note.heightFor(size.Width-Gap), size.Height-line)
	}
	top := (size.Height - line - note) / 2
	Place(s.line, 0, top, size.Width, line)
	Place(s.note, Gap/2, top+line, size.Width-Gap, note)
	Place(s.tint, 0, top+line, size.Width, note+1)
}
