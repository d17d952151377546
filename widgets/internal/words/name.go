package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"madang/widgets/internal/paint"

	"golang.org/x/text/unicode/norm"
)

// nameColumns is how much of a name fits in a sentence on the smallest screen.
const nameColumns = 16

// Line returns what a player typed as one line, without what the app's font
// cannot draw. What is stored stays as typed.
func Line(typed string) string {
	drawable := strings.Map(func(r rune) rune {
		switch {
		case isBlank(r):
			return ' '
		case !paint.HasGlyph(r):
			return -1
		}
		return r
	}, norm.NFC.String(typed))
	return strings.Join(strings.Fields(drawable), " ")
}

// Name is Line, cut short.
func Name(typed string) string {
	oneLine := Line(typed)
	columns := 0
	for i, r := range oneLine {
		columns++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns++
		}
		if columns > nameColumns {
			return strings.TrimSpace(oneLine[:i]) + "…"
		}
	}
	return oneLine
}

// IsDrawable tells whether Line leaves out no letter of what was typed.
func IsDrawable(typed string) bool {
	return !strings.ContainsFunc(norm.NFC.String(typed), func(r rune) bool { return !isBlank(r) && !paint.HasGlyph(r) })
}

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
}
