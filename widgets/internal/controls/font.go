package controls

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/widgets/internal/look"
)

// textStyle is a size and weight of the app's font.
type textStyle struct {
	size float32
	bold bool
}

// width asks Fyne word by word and at one size. Fyne remembers each answer, and
// wrapping and shrinking try the same words many times over.
func (f textStyle) width(text string) (width float32) {
	const measured = 100
	driver, style := fyne.CurrentApp().Driver(), fyne.TextStyle{Bold: f.bold}
	for word := range strings.SplitAfterSeq(strings.ReplaceAll(text, "\n", ""), " ") {
		size, _ := driver.RenderedTextSize(word, measured, style, look.FontFor(word, f.bold))
		width += size.Width
	}
	return width * f.size / measured
}

func (f textStyle) write(line *canvas.Text, text string, colour color.Color) {
	line.Text, line.Color = text, colour
	line.TextSize, line.TextStyle.Bold = f.size, f.bold
	line.FontSource = look.FontFor(text, f.bold)
}

// ReadFonts has Fyne parse the app's fonts now, rather than for the first text.
func ReadFonts() {
	textStyle{bold: true}.width("0")
	textStyle{bold: false}.width("0")
}

// Lettering returns one centred line, for writing on a board, where nothing wraps.
func Lettering(text string, size float32, bold bool, colour color.Color) *canvas.Text {
	line := &canvas.Text{Alignment: fyne.TextAlignCenter}
	textStyle{size, bold}.write(line, text, colour)
	return line
}
