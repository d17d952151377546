package look

import (
	"strings"

	"fyne.io/fyne/v2"

	"madang/resources"
	"madang/widgets/internal/paint"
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

// FontFor returns the font to name for a text, or nil if that needs Fyne's
// fallback fonts. Naming one spares Fyne 2.8.1 from loading them: 15 MB.
func FontFor(text string, bold bool) fyne.Resource {
	if strings.ContainsFunc(text, func(letter rune) bool { return !paint.HasGlyph(letter) }) {
		return nil
	}
	return appFont(bold)
}
