package cup

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"madang/gamecore/people"
)

var (
	// mark is a bullet, or a number that its punctuation shows to be no part of a name.
	mark = regexp.MustCompile(`^(?:[-*•·▪◦–]\s*|[①-⑳]\s*|\(\d+\)\s*|#?\d+[.):]\s*)`)
	// count is a number that only its place in the list shows to be one.
	count     = regexp.MustCompile(`^#?(\d+)(?:[\s,]+|$)`)
	separator = regexp.MustCompile(`[\t,;，、]`)
)

// ReadList returns the teams in a typed or pasted list. A line is a team, and after a colon, a tab or a
// comma its members. But a list too short for that, or one that runs on from line to line, is all teams.
func ReadList(text string) []people.Side {
	lines := cellsOf(strings.FieldsFunc(strings.TrimPrefix(text, "\ufeff"), isLineEnd))
	runsOn := slices.ContainsFunc(lines, func(line string) bool {
		return strings.HasSuffix(line, ",") && len(split(line)) > 1
	})
	if (len(lines) < Fewest || runsOn) && !slices.ContainsFunc(lines, hasMembers) {
		lines = split(strings.Join(lines, "\t"))
	}
	var teams []people.Side
	for _, line := range uncounted(lines) {
		if names := split(strings.NewReplacer(":", "\t", "：", "\t").Replace(line)); len(names) > 0 {
			members := people.AllNamed(names[1:min(len(names), 1+people.MaxMembers)]...)
			teams = append(teams, people.Side{Name: people.Clip(names[0]), Members: members})
		}
	}
	return teams
}

func isLineEnd(r rune) bool { return r == '\n' || r == '\r' || r == '\u2028' }

func hasMembers(line string) bool { return strings.ContainsAny(line, ":：") }

func split(line string) []string { return cellsOf(separator.Split(line, -1)) }

// cellsOf trims each text of spaces, quotes and marks, and leaves out those that are then blank.
func cellsOf(texts []string) (cells []string) {
	for _, text := range texts {
		bare := strings.TrimSpace(mark.ReplaceAllString(strings.TrimSpace(text), ""))
		bare = strings.Trim(bare, `"`)
		if bare != "" {
			cells = append(cells, bare)
		}
	}
	return cells
}

// uncounted takes off numbers that count the lines, unless the names would then be missing or alike.
func uncounted(lines []string) []string {
	var bare []string
	for i, line := range lines {
		found := count.FindStringSubmatch(line)
		if found == nil || found[1] != strconv.Itoa(i+1) {
			return lines
		}
		bare = append(bare, line[len(found[0]):])
	}
	if len(slices.Compact(slices.Clone(bare))) == 1 {
		return lines
	}
	return bare
}
