package kit

import (
	"fyne.io/fyne/v2"
)

// Figure is a caption over a large value, such as a score.
type Figure struct {
	Caption, Value *Label
}

// NewFigure returns a figure with no value yet.
func NewFigure(caption string) Figure {
	return Figure{Note(caption).Centred().Within(1), Heading("", 22).Centred()}
}

// Figures lines figures up.
func Figures(figures ...Figure) *fyne.Container {
	line := Grid(len(figures), Gap)
	for _, f := range figures {
		line.Objects = append(line.Objects, Column(0, f.Caption, f.Value))
	}
	return line
}

// Status is the line that says whose turn it is and what to do, or how the game
// ended, over a softer note. Its height is fixed, so the board never jumps.
type Status struct {
	Box        *fyne.Container
	line, note *Label
}

// NewStatus returns a status whose line has a text size.
func NewStatus(textSize, height float32) *Status {
	s := &Status{line: Heading("", textSize).Centred(), note: Note("").Centred().Within(2)}
	s.Box = Sized(0, height, Arrange(s.layout, s.line, s.note))
	return s
}

// Set changes both texts.
func (s *Status) Set(line, note string) {
	s.line.SetText(line)
	s.note.SetText(note)
	Relayout(s.Box)
}

func (s *Status) layout(size fyne.Size) {
	line, note := s.line.heightFor(size.Width), float32(0)
	if s.note.Text() != "" {
		note = min(s.note.heightFor(size.Width), size.Height-line)
	}
	top := (size.Height - line - note) / 2
	Place(s.line, 0, top, size.Width, line)
	Place(s.note, 0, top+line, size.Width, note)
}
