package setup

import (
	"slices"

	"madang/gamecore/store"
	"madang/gamecore/yutnori"
)

// Preset is a named set of switches, as the end of a message key.
type Preset string

// The presets, and any other set of switches.
const (
	Standard Preset = "standard"
	Family   Preset = "family"
	Festival Preset = "festival"
	OwnRules Preset = "own"
)

// festivalStations yields the stations that Festival marks, with their marks.
func festivalStations(yield func(yutnori.Station, yutnori.Mark) bool) {
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		if mark := yutnori.Festival().MarkAt(station); mark.Kind != yutnori.Unmarked && !yield(station, mark) {
			return
		}
	}
}

// PresetOf looks past the pieces, the places and the family's own marks, which no preset changes.
func PresetOf(rules yutnori.Rules) Preset {
	isFestive := hasFestivalMarks(rules)
	rules.Pieces, rules.Places, rules.Marks = yutnori.MaxPieces, false, yutnori.Marks{}
	switch {
	case rules == yutnori.Standard():
		return Standard
	case rules != yutnori.Family():
		return OwnRules
	case isFestive:
		return Festival
	}
	return Family
}

func hasFestivalMarks(rules yutnori.Rules) bool {
	for station, mark := range festivalStations {
		if rules.MarkAt(station) != mark {
			return false
		}
	}
	return true
}

// lentFile lists the stations whose marks came with Festival. The same marks made by hand are the family's own.
var lentFile = store.Document[[]int]{Name: "yutnori.festival.json", Version: 1}

// lentStations takes a Festival from before the file was kept for the preset's work.
func lentStations(s *store.Store, rules yutnori.Rules) []int {
	return lentFile.Load(s, func() []int {
		lent := []int{}
		for station := range festivalStations {
			if PresetOf(rules) == Festival {
				lent = append(lent, int(station))
			}
		}
		return lent
	})
}

// Apply returns options under the preset, which takes away no mark but those that Festival
// brought. It refuses Festival where the family has put another mark.
func (p Preset) Apply(s *store.Store, options yutnori.Options) (yutnori.Options, error) {
	before := options.Rules
	options.Rules = yutnori.Family()
	if p == Standard {
		options.Rules = yutnori.Standard()
	}
	options.Rules.Pieces, options.Rules.Places, options.Rules.Marks = before.Pieces, before.Places, before.Marks
	wasLent, lent := lentStations(s, before), []int{}
	for station, mark := range festivalStations {
		var err error
		isThere := before.MarkAt(station) == mark
		switch {
		case isThere && !slices.Contains(wasLent, int(station)):
		case p == Festival && !isThere && options.MarkAt(station) != "":
			err = yutnori.ErrTwoMarks
		case p == Festival:
			options, err = Mark(options, station, mark)
			lent = append(lent, int(station))
		case isThere:
			options, err = Mark(options, station, yutnori.Mark{})
		}
		if err != nil {
			return yutnori.Options{}, err
		}
	}
	lentFile.Save(s, lent)
	return options, nil
}

// MarkByHand is Mark for a mark of the family's own, which outlives every preset.
func MarkByHand(
	s *store.Store, options yutnori.Options, station yutnori.Station, mark yutnori.Mark, missions ...yutnori.Mission,
) (yutnori.Options, error) {
	marked, err := Mark(options, station, mark, missions...)
	if err == nil {
		isHere := func(lent int) bool { return lent == int(station) }
		lentFile.Save(s, slices.DeleteFunc(lentStations(s, options.Rules), isHere))
	}
	return marked, err
}

// HasOwnBoard tells whether a board has marks that no preset accounts for.
func HasOwnBoard(options yutnori.Options) bool {
	rules := options.Rules
	isFestival := PresetOf(rules) == Festival && rules.Marks == yutnori.Festival().Marks
	return rules.HasMarks() && !isFestival || len(options.Missions) > 0
}

// Mark returns options with a mark, a mission or neither in place of whatever a station has.
func Mark(
	options yutnori.Options, station yutnori.Station, mark yutnori.Mark, missions ...yutnori.Mission,
) (yutnori.Options, error) {
	rules, err := options.Rules.WithMark(station, mark)
	if err != nil {
		return yutnori.Options{}, err
	}
	isHere := func(m yutnori.Mission) bool { return m.At == station }
	options.Rules = rules
	options.Missions = append(slices.DeleteFunc(slices.Clone(options.Missions), isHere), missions...)
	_, err = options.Start(0) // a jump that is taken away may have been the only way on
	return options, err
}
