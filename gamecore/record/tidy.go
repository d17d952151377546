package record

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// tidy undoes what editors and messengers do to text. Each repair is tried
// only while the text is not yet JSON, so a name in a sound record never changes.
func tidy(data []byte) []byte {
	text := toUTF8(data)
	for _, repair := range []func([]byte) []byte{cutSurroundings, replacing(invisibles), replacing(curlyQuotes)} {
		if json.Valid(text) {
			break
		}
		text = repair(text)
	}
	return text
}

var (
	invisibles  = strings.NewReplacer("\r", "", "\n", "", "\u00a0", " ", "\u3000", " ", "\u200b", "", "\ufeff", "")
	curlyQuotes = strings.NewReplacer("“", `"`, "”", `"`)
)

func replacing(r *strings.Replacer) func([]byte) []byte {
	return func(text []byte) []byte { return []byte(r.Replace(string(text))) }
}

// cutSurroundings drops a greeting, a code fence or a signature around the record.
func cutSurroundings(text []byte) []byte {
	first, last := bytes.IndexByte(text, '{'), bytes.LastIndexByte(text, '}')
	if first < 0 || last < first {
		return text
	}
	return text[first : last+1]
}

func toUTF8(data []byte) []byte {
	var guess encoding.Encoding = unicode.UTF8
	switch {
	case len(data) > 1 && data[0] == 0:
		guess = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case len(data) > 1 && data[1] == 0:
		guess = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		guess = korean.EUCKR // what Korean Windows saves as "ANSI"
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(guess.NewDecoder()), data)
	if err != nil {
		return data
	}
	return text
}
