package kit

import (
	"image/color"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"madang/resources"
)

type typeface struct {
	file    fyne.Resource
	metrics func() (*sfnt.Font, error)
}

func newTypeface(name string, data []byte) typeface {
	return typeface{fyne.NewStaticResource(name, data), sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(data) })}
}

// typefaces are indexed by boldness.
var typefaces = map[bool]typeface{
	false: newTypeface("Pretendard-Regular.otf", resources.RegularFont),
	true:  newTypeface("Pretendard-Bold.otf", resources.BoldFont),
}

// face is a size and weight of the app's font.
type face struct {
	size float32
	bold bool
}

// advance sums the letters' widths, and tells whether the font has them all.
// It leaves out kerning, and is a hundred times quicker than Fyne's measuring,
// which wrapping would call for every word.
func (f face) advance(text string) (width float32, covered bool) {
	const em = 1024
	metrics, err := typefaces[f.bold].metrics()
	if err != nil {
		return 0, false
	}
	var buffer sfnt.Buffer
	for _, r := range text {
		glyph, err := metrics.GlyphIndex(&buffer, r)
		if err != nil || glyph == 0 && r != '\n' {
			return 0, false
		}
		advance, err := metrics.GlyphAdvance(&buffer, glyph, fixed.I(em), font.HintingNone)
		if err != nil {
			return 0, false
		}
		width += float32(advance) / float32(fixed.I(em)) * f.size
	}
	return width, true
}

func (f face) width(text string) float32 {
	if width, covered := f.advance(text); covered {
		return width
	}
	return fyne.MeasureText(text, f.size, fyne.TextStyle{Bold: f.bold}).Width
}

// write sets a line of text. Naming the font spares Fyne from loading its four
// fallback fonts, until a player's name has a letter that needs them.
func (f face) write(line *canvas.Text, text string, colour color.Color) {
	line.Text, line.Color, line.TextSize, line.TextStyle.Bold, line.FontSource = text, colour, f.size, f.bold, nil
	if _, covered := f.advance(text); covered {
		line.FontSource = typefaces[f.bold].file
	}
}

// Lettering returns one centred line, for writing on a board, where nothing wraps.
func Lettering(text string, size float32, bold bool, colour color.Color) *canvas.Text {
	line := &canvas.Text{Alignment: fyne.TextAlignCenter}
	face{size, bold}.write(line, text, colour)
	return line
}
