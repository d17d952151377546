package record

import (
	"bytes"
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// JSON has no check of its own, so what a mail program did to it must not pass for another game.

var lineBreak = regexp.MustCompile(`[\t\p{Zs}]*[\r\n][\s\p{Zs}]*`)

// lines are a text, cut where a line break and the space around it were taken out.
type lines []string

func (l lines) joined() string { return strings.Join(l, "") }

func unwrapped(l lines) lines { return lineBreak.Split(l.joined(), -1) }

func eachLine(repair func(string) string) func(lines) lines {
	return func(l lines) lines {
		repaired := make(lines, len(l))
		for i, line := range l {
			repaired[i] = repair(line)
		}
		return repaired
	}
}

// loose is a record that came as JSON, and the offsets at which its lines were joined.
type loose struct {
	text  []byte
	seams []int
}

func (l lines) records() []brought {
	text := l.joined()
	var records []brought
	end := 0
	for _, object := range objectsIn(text) {
		start := end + strings.Index(text[end:], string(object))
		end = start + len(object)
		found, at := &loose{text: object}, 0
		for _, line := range l {
			at += len(line)
			if start < at && at < end {
				found.seams = append(found.seams, at-start)
			}
		}
		records = append(records, brought{object, found})
	}
	return records
}

// spaceMayBeLost tells whether a space at any seam would give other options that start a game too, as in a name.
func spaceMayBeLost[O Options[S], S any](f file) bool {
	const mostWork = 16 << 20 // in bytes read again, and far beyond any real options
	if f.loose == nil {
		return false
	}
	var joined O
	_ = json.Unmarshal(f.Options, &joined) // the caller reports a failure
	start, work := bytes.Index(f.loose.text, f.Options), 0
	for _, seam := range f.loose.seams {
		at := seam - start
		if at <= 0 || at >= len(f.Options) {
			continue
		}
		work += len(f.Options)
		if work > mostWork {
			return true
		}
		var spaced O
		text := slices.Concat(f.Options[:at], []byte(" "), f.Options[at:])
		if json.Unmarshal(text, &spaced) != nil || reflect.DeepEqual(spaced, joined) {
			continue
		}
		if _, unknown := unknownKey[O](text, "", ""); unknown {
			continue
		}
		if _, err := spaced.Start(0); err == nil && f.Game == spaced.Game() {
			return true
		}
	}
	return false
}
