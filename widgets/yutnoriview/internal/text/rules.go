package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/setup"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// PresetName names a preset.
func PresetName(env *screen.Env, p setup.Preset) string {
	return env.Say("yutnori.preset-" + string(p))
}

// RulesSummary sums up a game's rules in a line.
func RulesSummary(env *screen.Env, options yutnori.Options) string {
	rules := options.Rules
	parts := []string{PresetName(env, setup.PresetOf(rules)), env.Count("yutnori.piece-count", int(rules.Pieces))}
	if setup.HasOwnBoard(options) {
		parts = append(parts, env.Say("yutnori.own-board"))
	}
	if options.Series.BestOf > 0 {
		parts = append(parts, SeriesName(env, options.Series.BestOf))
	}
	if options.Minutes > 0 {
		parts = append(parts, LimitName(env, options.Minutes))
	}
	if rules.Places && len(options.Sides) > 2 {
		parts = append(parts, env.Say("yutnori.places"))
	}
	return strings.Join(parts, " · ")
}

// LimitName names a time limit, or none.
func LimitName(env *screen.Env, minutes int) string {
	if minutes == 0 {
		return env.Say("yutnori.no-limit")
	}
	return env.Count("yutnori.minutes", minutes)
}

// SeriesName names a series of so many games.
func SeriesName(env *screen.Env, bestOf int) string {
	return env.Say("yutnori.series-" + strconv.Itoa(bestOf))
}

// ReadyMissions are the keys of the ready-made missions. They are stored, so each keeps its meaning.
var ReadyMissions = []string{
	"song", "dance", "animal", "praise", "bow", "shoulders", "face", "wish", "snack", "hug", "memory", "twister",
}

// MissionText reads a mission of a later release, which has no line here, as one still to be agreed.
func MissionText(env *screen.Env, m yutnori.Mission) string {
	if slices.Contains(ReadyMissions, m.Ready) {
		return env.Say("yutnori.mission-" + m.Ready)
	}
	return cmp.Or(words.Line(m.Text), env.Say("yutnori.mission-open"))
}

// MarkDetail says what the mark on a station does.
func MarkDetail(env *screen.Env, options yutnori.Options, station yutnori.Station) string {
	if m, found := options.MissionAt(station); found {
		return MissionText(env, m)
	}
	return env.Say("yutnori.mark-" + string(options.MarkAt(station)) + ".detail")
}
