package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// nameColumns is how much of a name fits in a sentence on the smallest screen.
const nameColumns = 16

// Name returns what a player typed as one short line. What is stored stays as typed.
func Name(typed string) string {
	oneLine := strings.Join(strings.FieldsFunc(norm.NFC.String(typed), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
	columns := 0
	for i, r := range oneLine {
		columns++
		if r > unicode.MaxLatin1 {
			columns++
		}
		if columns > nameColumns {
			return strings.TrimSpace(oneLine[:i]) + "…"
		}
	}
	return oneLine
}
