package controls

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"madang/widgets/internal/look"
)

const (
	lineSpacing  = 1.3
	smallestText = 10
)

// Label is text that fits its box: it wraps, then shrinks, and only then is cut.
type Label struct {
	widget.BaseWidget
	// TextSize is that on a phone, at the normal text size.
	TextSize float32
	Colour   color.Color
	Bold     bool
	Align    fyne.TextAlign
	// Lines is the most lines to wrap onto, or zero for no limit.
	Lines int
	// MayCut marks text from outside, such as a name, which may end in an ellipsis.
	MayCut bool

	text   string
	cut    bool
	broken string
}

func newLabel(text string, size float32, colour color.Color, bold bool, lines int) *Label {
	l := &Label{text: text, TextSize: size, Colour: colour, Bold: bold, Lines: lines}
	l.ExtendBaseWidget(l)
	return l
}

// Heading returns one bold line.
func Heading(text string, size float32) *Label {
	return newLabel(text, size, look.Colours().Ink, true, 1)
}

// Body returns running text.
func Body(text string) *Label { return newLabel(text, 15, look.Colours().Ink, false, 0) }

// Note returns small, soft running text.
func Note(text string) *Label { return newLabel(text, 13, look.Colours().SoftInk, false, 0) }

// Centred centres the label's lines, and returns it.
func (l *Label) Centred() *Label {
	l.Align = fyne.TextAlignCenter
	return l
}

// Within limits the label to a number of lines, and returns it.
func (l *Label) Within(lines int) *Label {
	l.Lines = lines
	return l
}

// Text returns the whole text.
func (l *Label) Text() string { return l.text }

// SetText changes the text.
func (l *Label) SetText(text string) { l.Set(text, l.Colour) }

// Set changes the text and its colour.
func (l *Label) Set(text string, colour color.Color) {
	if text != l.text || colour != l.Colour {
		l.text, l.Colour = text, colour
		l.Refresh()
	}
}

// Cut tells whether some of the text did not fit.
func (l *Label) Cut() bool { return l.cut }

// BrokenWord returns a word that is too wide for a line, and so runs over two, if there is one.
func (l *Label) BrokenWord() string { return l.broken }

// AccessibilityLabel implements fyne.Accessible.
func (l *Label) AccessibilityLabel() string { return l.text }

// AccessibilityRole implements fyne.Accessible.
func (*Label) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// HeightFor tells the layouts the height at a width.
func (l *Label) HeightFor(width float32) float32 {
	lines := 1
	if l.Lines != 1 && width > 0 { // with no width yet, each letter would be measured for a line of its own
		lines = len(l.textStyle(l.size()).wrap(l.text, width))
	}
	if l.Lines > 0 {
		lines = min(lines, l.Lines)
	}
	return float32(max(1, lines)) * l.size() * lineSpacing
}

func (l *Label) size() float32 {
	return float32(math.Round(float64(look.Zoom(look.Enlarged(l.TextSize)))))
}

func (l *Label) textStyle(size float32) textStyle { return textStyle{size, l.Bold} }

// fit returns the largest style at which the text fits a box, and its lines. It shrinks rather than break a word.
func (l *Label) fit(box fyne.Size) (f textStyle, lines []string, cut bool) {
	smallest := min(l.size(), max(smallestText, float32(int(look.Zoom(l.TextSize)*0.6)))) // Fyne rounds a size up
	canBeWhole := l.textStyle(smallest).tooWide(l.text, box.Width) == ""
	for size := l.size(); ; size = max(smallest, size-1) {
		f = l.textStyle(size)
		most := int((box.Height + 0.5) / (size * lineSpacing))
		if l.Lines > 0 {
			most = min(most, l.Lines)
		}
		lines = f.wrap(l.text, box.Width)
		if len(lines) <= most && (!canBeWhole || f.tooWide(l.text, box.Width) == "") {
			return f, lines, false
		}
		if size == smallest {
			most = max(1, most)
			if len(lines) > most {
				lines = append(lines[:most-1], f.ellipsis(lines[most-1]+" "+lines[most], box.Width))
			}
			return f, lines, true
		}
	}
}

// CreateRenderer implements fyne.Widget.
func (l *Label) CreateRenderer() fyne.WidgetRenderer {
	r := &labelRenderer{label: l}
	r.Refresh()
	return r
}

type labelRenderer struct {
	label *Label
	lines []fyne.CanvasObject
	// natural is kept, since Fyne asks every object for its size on every frame.
	natural fyne.Size
}

func (r *labelRenderer) MinSize() fyne.Size           { return r.natural }
func (r *labelRenderer) Objects() []fyne.CanvasObject { return r.lines }
func (r *labelRenderer) Destroy()                     {}

func (r *labelRenderer) Refresh() {
	l := r.label
	r.natural = fyne.NewSize(l.textStyle(l.size()).width(l.text), l.size()*lineSpacing)
	r.Layout(l.Size())
	canvas.Refresh(l)
}

func (r *labelRenderer) Layout(box fyne.Size) {
	l := r.label
	if box.Width <= 0 {
		r.lines = nil
		l.cut = l.text != ""
		return
	}
	f, lines, cut := l.fit(box)
	l.cut, l.broken = cut, ""
	if len(lines) > 1 {
		l.broken = f.tooWide(l.text, box.Width)
	}
	for len(r.lines) < len(lines) {
		r.lines = append(r.lines, &canvas.Text{})
	}
	r.lines = r.lines[:len(lines)]
	height := f.size * lineSpacing
	top := (box.Height - height*float32(len(lines))) / 2
	for i, line := range lines {
		text := r.lines[i].(*canvas.Text)
		f.write(text, line, l.Colour)
		text.Alignment = l.Align
		width := f.width(line)
		text.Resize(fyne.NewSize(width, height))
		text.Move(fyne.NewPos((box.Width-width)*float32(l.Align)/2, top+height*float32(i)))
	}
}
