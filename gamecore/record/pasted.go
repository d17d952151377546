package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"madang/gamecore/internal/plaintext"
)

// maxBraces is how many opening braces are tried in the text around a record.
const maxBraces = 100

var (
	quoteMarks       = regexp.MustCompile(`(?m)^(?:[ \t]*>)+ ?`)
	zoneWithoutColon = regexp.MustCompile(`([+-]\d\d)(\d\d)$`)
	invisibles       = strings.NewReplacer("\u00a0", " ", "\u3000", " ", "\u200b", "", "\ufeff", "")
	curlyQuotes      = strings.NewReplacer("“", `"`, "”", `"`)

	// repairs undo what editors and chats do to JSON.
	repairs = []func(lines) lines{
		eachLine(func(text string) string { return quoteMarks.ReplaceAllString(text, "") }),
		unwrapped,
		eachLine(invisibles.Replace),
		eachLine(curlyQuotes.Replace),
	}
)

// brought is a record's text. Loose is set for JSON, which has no check of its own.
type brought struct {
	text  []byte
	loose *loose
}

// find returns the one game in a text, however often it was pasted.
func find(data []byte) (file, error) {
	if len(data) > MaxSize {
		return file{}, ErrTooLarge
	}
	text, encodingErr := plaintext.Decode(data)
	// Short text has its own check, so a stray byte beside it does no harm.
	unpacked, shortErr := findShort(string(text))
	var records []brought
	for _, encoded := range unpacked {
		records = append(records, brought{text: encoded})
	}
	var jsonErr error
	if encodingErr == nil {
		var objects []brought
		objects, jsonErr = findJSON(string(text))
		records = append(records, objects...)
	}
	switch {
	case len(records) > 0:
		return onlyGame(records)
	case jsonErr != nil || shortErr != nil:
		return file{}, cmp.Or(jsonErr, shortErr)
	case !strings.Contains(lettersOf(string(text)), lettersOf(formatName)):
		return file{}, ErrNotRecord
	case encodingErr != nil || bytes.IndexByte(text, 0) >= 0:
		return file{}, ErrNotUTF8
	}
	return file{}, ErrNotRecord
}

func onlyGame(records []brought) (file, error) {
	var game file
	for i, found := range records {
		f, err := parse(found.text)
		if err != nil {
			return file{}, err
		}
		f.Game, f.Started = retyped(f.Game), retypedTime(f.Started)
		if i > 0 && !f.sameGame(game) {
			return file{}, ErrSeveralGames
		}
		f.loose = found.loose
		game = f
	}
	return game, nil
}

// retyped undoes a change of case or spacing in a game's name or a move.
func retyped(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

// retypedTime turns the other spellings of ISO 8601 into RFC 3339.
func retypedTime(text string) string {
	text = strings.Replace(strings.TrimSpace(text), " ", "T", 1)
	return zoneWithoutColon.ReplaceAllString(text, "$1:$2")
}

func (f file) sameGame(other file) bool {
	options, _ := json.Marshal(f.Options) // compacts what has been parsed, so it cannot fail
	otherOptions, _ := json.Marshal(other.Options)
	return f.Game == other.Game && f.Seed == other.Seed && f.Started == other.Started &&
		bytes.Equal(options, otherOptions) && slices.Equal(f.Moves, other.Moves)
}

// findJSON returns the records in a text, or what broke one, or neither. Each repair
// is tried only while a record is broken, so a name in a sound one never changes.
func findJSON(text string) ([]brought, error) {
	mended := lines{text}
	objects := mended.records()
	for _, repair := range repairs {
		if len(objects) > 0 && len(objects) >= strings.Count(text, formatName) {
			break
		}
		mended = repair(mended)
		text = mended.joined()
		if repaired := mended.records(); len(repaired) > len(objects) {
			objects = repaired
		}
	}
	name := strings.Index(text, formatName)
	if len(objects) > 0 || name < 0 {
		return objects, nil
	}
	start := strings.LastIndexByte(text[:name], '{')
	if start < 0 && !strings.Contains(text, `"`+formatName+`"`) {
		return nil, nil // words about a record
	}
	if start < 0 {
		return nil, ErrCutShort
	}
	_, err := parse([]byte(text[start:]))
	return nil, err
}

// objectsIn drops a greeting, a code fence or a signature around the records.
func objectsIn(text string) [][]byte {
	var objects [][]byte
	for range maxBraces {
		start := strings.IndexByte(text, '{')
		if start < 0 {
			break
		}
		text = text[start:]
		var object json.RawMessage
		var syntax *json.SyntaxError
		switch err := json.NewDecoder(strings.NewReader(text)).Decode(&object); {
		case errors.As(err, &syntax):
			text = text[max(1, syntax.Offset-1):]
		case err != nil:
			return objects
		case bytes.Contains(object, []byte(formatName)):
			objects = append(objects, object)
			fallthrough
		default:
			text = text[len(object):]
		}
	}
	return objects
}
