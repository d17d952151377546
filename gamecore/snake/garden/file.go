package garden

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"madang/gamecore/internal/plaintext"
)

// Words are a text in both languages.
type Words struct{ English, Korean string }

// Garden is one file.
type Garden struct {
	Plan
	// Tip tells of the thing that is new.
	Name, Tip Words
}

// LineError is why a file is refused.
type LineError struct {
	// Line counts from 1.
	Line  int
	Cause string
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// Load reads the .txt files of a folder, in the order of their names.
func Load(files fs.FS) ([]Garden, error) {
	names, _ := fs.Glob(files, "*.txt") // the pattern is well formed
	if len(names) == 0 {
		return nil, errors.New("there is no garden: no file ends in .txt")
	}
	var all []Garden
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		g, err := Parse(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if twin := slices.IndexFunc(all, func(other Garden) bool { return other.ID == g.ID }); twin >= 0 {
			return nil, fmt.Errorf("%s: id %s is also that of %s", name, g.ID, names[twin])
		}
		all = append(all, g)
	}
	return all, nil
}

// Parse reads a file: lines of "key = value", then the map. A line that begins
// with ";" is a comment. Its error is a *LineError.
func Parse(data []byte) (Garden, error) {
	text, _ := plaintext.Decode(data) // the line that is not UTF-8 is found below
	r := reader{settingLines: map[string]int{}}
	for line := range strings.Lines(string(text)) {
		r.line++
		if err := r.read(strings.TrimSpace(line)); err != nil {
			return Garden{}, &LineError{r.line, err.Error()}
		}
	}
	for _, key := range []string{"id", "name.en", "name.ko", "tip.en", "tip.ko", "stepMillis", "medals"} {
		if r.settingLines[key] == 0 {
			return Garden{}, &LineError{r.rowLine(0), key + " must be set before the map"}
		}
	}
	if _, wrong := r.survey(); wrong != nil {
		line, isSet := r.settingLines[wrong.key]
		if !isSet {
			line = r.rowLine(wrong.row)
		}
		return Garden{}, &LineError{line, wrong.cause}
	}
	return r.Garden, nil
}

// reader fills in a garden, and notes the line that each part came from.
type reader struct {
	Garden
	line         int
	settingLines map[string]int
	rowLines     []int
}

// rowLine returns the line of a row of the map, or with no map the last.
func (r *reader) rowLine(row int) int {
	if row < len(r.rowLines) {
		return r.rowLines[row]
	}
	return max(1, r.line)
}

func (r *reader) read(line string) error {
	key, value, isSetting := strings.Cut(line, "=")
	key, value = strings.TrimSpace(key), strings.TrimSpace(value)
	switch {
	case !utf8.ValidString(line):
		return plaintext.ErrNotUTF8
	case line == "" || line[0] == ';':
		return nil
	case !isSetting:
		r.Map, r.rowLines = append(r.Map, line), append(r.rowLines, r.line)
		return nil
	case len(r.Map) > 0:
		return fmt.Errorf("%s must be set before the map, which began on line %d", key, r.rowLines[0])
	case r.settingLines[key] != 0:
		return fmt.Errorf("%s was already set on line %d", key, r.settingLines[key])
	case value == "":
		return fmt.Errorf("%s has no value", key)
	}
	r.settingLines[key] = r.line
	return r.set(key, value)
}

func (r *reader) set(key, value string) error {
	texts := map[string]*string{
		"id": &r.ID, "name.en": &r.Name.English, "name.ko": &r.Name.Korean,
		"tip.en": &r.Tip.English, "tip.ko": &r.Tip.Korean,
	}
	numbers := map[string][]*int{
		"stepMillis": {&r.StepMillis}, "star": {&r.Star}, "gate": {&r.Gate},
		"medals": {&r.Medals[0], &r.Medals[1], &r.Medals[2]},
	}
	fields := strings.Fields(value)
	switch {
	case texts[key] != nil:
		*texts[key] = value
		return nil
	case numbers[key] == nil:
		return fmt.Errorf("there is no setting %q", key)
	case len(fields) != len(numbers[key]):
		return fmt.Errorf("%s has %d values, and takes %d", key, len(fields), len(numbers[key]))
	}
	for i, field := range fields {
		number, err := strconv.Atoi(field)
		if err != nil {
			return fmt.Errorf("%s: %q is not a whole number", key, field)
		}
		*numbers[key][i] = number
	}
	return nil
}
