package yutnoriview

import (
	"cmp"
	"strconv"
	"strings"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/screen"
)

// preset is a named set of switches, as the end of a message key.
type preset string

const (
	standard preset = "standard"
	family   preset = "family"
	festival preset = "festival"
	ownRules preset = "own"
)

// festivalStations yields the stations that Festival marks, with their marks.
func festivalStations(yield func(yutnori.Station, yutnori.Mark) bool) {
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		if mark := yutnori.Festival().MarkAt(station); mark.Kind != yutnori.Unmarked && !yield(station, mark) {
			return
		}
	}
}

// presetOf looks past the pieces, the places and the family's own marks, which no preset changes.
func presetOf(rules yutnori.Rules) preset {
	isFestive := hasFestivalMarks(rules)
	rules.Pieces, rules.Places, rules.Marks = yutnori.MaxPieces, false, yutnori.Marks{}
	switch {
	case rules == yutnori.Standard():
		return standard
	case rules != yutnori.Family():
		return ownRules
	case isFestive:
		return festival
	}
	return family
}

func hasFestivalMarks(rules yutnori.Rules) bool {
	for station, mark := range festivalStations {
		if rules.MarkAt(station) != mark {
			return false
		}
	}
	return true
}

// apply refuses Festival where the family has put a mark of its own.
func (p preset) apply(options *yutnori.Options) error {
	before, rules := options.Rules, yutnori.Family()
	if p == standard {
		rules = yutnori.Standard()
	}
	rules.Pieces, rules.Places, rules.Marks = before.Pieces, before.Places, before.Marks
	options.Rules = rules
	var err error
	for station, mark := range festivalStations {
		switch {
		case p == festival && before.MarkAt(station) != mark && markAt(*options, station) != "":
			return yutnori.ErrTwoMarks
		case p == festival:
			err = cmp.Or(err, setMark(options, station, mark))
		case hasFestivalMarks(before):
			err = cmp.Or(err, setMark(options, station, yutnori.Mark{}))
		}
	}
	return err
}

func presetName(env *screen.Env, p preset) string { return env.Say("yutnori.preset-" + string(p)) }

func rulesSummary(env *screen.Env, options yutnori.Options) string {
	rules := options.Rules
	parts := []string{presetName(env, presetOf(rules)), env.Count("yutnori.piece-count", int(rules.Pieces))}
	isFestival := presetOf(rules) == festival && rules.Marks == yutnori.Festival().Marks
	if rules.HasMarks() && !isFestival || len(options.Missions) > 0 {
		parts = append(parts, env.Say("yutnori.own-board"))
	}
	if options.Series.BestOf > 0 {
		parts = append(parts, seriesName(env, options.Series.BestOf))
	}
	if rules.Places && len(options.Sides) > 2 {
		parts = append(parts, env.Say("yutnori.places"))
	}
	return strings.Join(parts, " · ")
}

func seriesName(env *screen.Env, bestOf int) string {
	return env.Say("yutnori.series-" + strconv.Itoa(bestOf))
}
