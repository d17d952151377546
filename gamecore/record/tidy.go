package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxBraces is how many opening braces are tried in the text around a record.
const maxBraces = 100

var (
	invisibles  = strings.NewReplacer("\r", "", "\n", "", "\u00a0", " ", "\u3000", " ", "\u200b", "", "\ufeff", "")
	curlyQuotes = strings.NewReplacer("“", `"`, "”", `"`)
)

// tidy undoes what editors and messengers do to text. Each repair is tried
// only while no record is found, so a name in a sound record never changes.
func tidy(data []byte) []byte {
	text := toUTF8(data)
	object, found := cutSurroundings(text)
	for _, repair := range []*strings.Replacer{invisibles, curlyQuotes} {
		if !found {
			text = []byte(repair.Replace(string(text)))
			object, found = cutSurroundings(text)
		}
	}
	return object
}

// cutSurroundings drops a greeting, a code fence or a signature around the
// record. It returns text whole unless that holds exactly one record.
func cutSurroundings(text []byte) (object []byte, found bool) {
	rest := text
	for range maxBraces {
		start := bytes.IndexByte(rest, '{')
		if start < 0 {
			break
		}
		rest = rest[start:]
		var candidate json.RawMessage
		var syntax *json.SyntaxError
		switch err := json.NewDecoder(bytes.NewReader(rest)).Decode(&candidate); {
		case errors.As(err, &syntax):
			rest = rest[max(1, syntax.Offset-1):]
		case err != nil:
			return text, false
		case namesFormat(candidate) && !namesFormat(rest[len(candidate):]):
			return candidate, true
		case namesFormat(candidate):
			return text, false
		default:
			rest = rest[len(candidate):]
		}
	}
	return text, false
}

func namesFormat(text []byte) bool { return bytes.Contains(text, []byte(formatName)) }

func toUTF8(data []byte) []byte {
	// In UTF-16 a zero byte parts the letters of a key, whose offset tells the
	// byte order whatever text comes first. A messenger may have wrapped one key.
	offset := max(bytes.Index(data, []byte("f\x00o\x00r\x00m\x00")), bytes.Index(data, []byte("g\x00a\x00m\x00e\x00")))
	guess := unicode.UTF8
	switch {
	case offset >= 0 && offset%2 == 1:
		guess = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case offset >= 0:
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
