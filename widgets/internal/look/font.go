package look

import (
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"golang.org/x/image/font/sfnt"

	"madang/resources"
)

var (
	regularFont = fyne.NewStaticResource("Pretendard-Regular.otf", resources.RegularFont)
	boldFont    = fyne.NewStaticResource("Pretendard-Bold.otf", resources.BoldFont)
)

// appFont returns the app's font in a weight.
func appFont(bold bool) fyne.Resource {
	if bold {
		return boldFont
	}
	return regularFont
}

var glyphs = sync.OnceValues(func() (*sfnt.Font, error) { return sfnt.Parse(resources.RegularFont) })

// HasGlyph tells whether the app's font can draw a letter.
func HasGlyph(letter rune) bool {
	font, err := glyphs()
	if err != nil {
		return false
	}
	glyph, err := font.GlyphIndex(nil, letter)
	return err == nil && glyph != 0
}

// FontFor returns the font to name for a text, or nil if that needs Fyne's
// fallback fonts. Naming one spares Fyne 2.8.1 from loading them: 15 MB.
func FontFor(text string, bold bool) fyne.Resource {
	if strings.ContainsFunc(text, func(letter rune) bool { return !HasGlyph(letter) }) {
		return nil
	}
	return appFont(bold)
}
