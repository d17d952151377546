// Package text has yutnori's sentences: the names of things and sides, and the coach's reasons.
package text

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"madang/gamecore/turnbased"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/gamecore/yutnori/puzzle"
	"madang/gamecore/yutnori/rating"
	"madang/gamecore/yutnori/setup"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// Percent never rounds a chance to a certainty that it is not.
func Percent(chance float64) string {
	if chance > 0 && chance < 1 {
		chance = max(0.01, min(chance, 0.99))
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// Exactness says whether a chance is exact or an estimate.
func Exactness(env *screen.Env, exact bool) string {
	if exact {
		return env.Say("yutnori.exact")
	}
	return env.Say("yutnori.estimate")
}

// FinePercent tells apart the chances of moves that are close. Like percent, it rounds nothing to a certainty.
func FinePercent(chance float64) string {
	if chance <= 0 || chance >= 1 {
		return Percent(chance)
	}
	return fmt.Sprintf("%.1f%%", 100*max(0.001, min(chance, 0.999)))
}

// Points gives a change of chance in signed points.
func Points(change float64) string { return fmt.Sprintf("%+.1f", 100*change) }

// Capitalised starts a text with a capital.
func Capitalised(text string) string {
	first, length := utf8.DecodeRuneInString(text)
	if length == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[length:]
}

// ColourName names a seat by its colour.
func ColourName(env *screen.Env, seat uint8) string {
	return env.Say("yutnori.side-" + strconv.Itoa(int(seat)+1))
}

// KindName names a computer's level, or what else History groups games by.
func KindName(env *screen.Env, kind string) string {
	if levels := yutgame.Definition.Levels(); slices.Contains(levels, yutnori.Level(kind)) {
		return cast.Name(env.Book, turnbased.OpponentFace(levels, yutnori.Level(kind)))
	}
	return env.Say("yutnori.level-" + kind)
}

// ThrowName names a throw.
func ThrowName(env *screen.Env, throw yutnori.Throw) string {
	return env.Say("yutnori.throw-" + throw.String())
}

// Times adds a count above one to a name.
func Times(name string, count int) string {
	if count > 1 {
		name += " ×" + strconv.Itoa(count)
	}
	return name
}

// RouteSeparator stands between a route's throw and what it does.
const RouteSeparator = " · "

// RouteName names a move by its throw and what it does.
func RouteName(env *screen.Env, w guide.Route) string {
	return withEffects(env, ThrowName(env, w.Throw), w)
}

// DestinationName is RouteName with the throw's steps, for whoever does not know the throws by heart.
func DestinationName(env *screen.Env, w guide.Route) string {
	steps := env.Say("yutnori.step-back")
	if w.Throw != yutnori.BackDo {
		steps = env.Count("yutnori.step-count", int(w.Throw))
	}
	return withEffects(env, ThrowName(env, w.Throw)+RouteSeparator+steps, w)
}

func withEffects(env *screen.Env, name string, w guide.Route) string {
	if w.Mark != "" {
		name += RouteSeparator + env.Say("yutnori.effect-"+string(w.Mark))
	}
	if w.Effect != "" {
		name += RouteSeparator + env.Say("yutnori.effect-"+string(w.Effect))
	}
	if w.Played {
		name += RouteSeparator + env.Say("coach.played")
	}
	if w.Best {
		name = "★ " + name
	}
	return name
}

// PlaceName names a place, counted from 0.
func PlaceName(env *screen.Env, place int) string {
	return env.Say("yutnori.place-" + strconv.Itoa(place+1))
}

// GradeName names a puzzle's grade.
func GradeName(env *screen.Env, grade puzzle.Grade) string {
	return env.Say("coach.grade-" + grade.String())
}

// ThemeName names a puzzle's theme.
func ThemeName(env *screen.Env, theme puzzle.Theme) string {
	return env.Say("coach.theme-" + theme.String())
}

// RankName names a rank.
func RankName(env *screen.Env, rank rating.Rank) string {
	number, isDan := rank.Title()
	if isDan {
		return env.Count("rating.dan", number)
	}
	return env.Count("rating.geup", number)
}

// PersonName names someone who is rated.
func PersonName(env *screen.Env, person rating.Person) string {
	if person.Name == "" {
		return env.Say("app.you")
	}
	return cmp.Or(words.Name(person.Name), "…") // a name of which the font has no letter
}

// RankText gives in a line the rank that was last played for, or how many games a first one needs.
func RankText(env *screen.Env, ledger *rating.Ledger) string {
	switch person := PeopleIn(ledger)[0]; {
	case person.Needed > 0 && !ledger.Complete:
		return env.Say("rating.judging")
	case person.Needed > 0:
		return env.Count("rating.needed", person.Needed)
	case person.Name == "":
		return RankName(env, person.Rank)
	default:
		return PersonName(env, person) + " · " + RankName(env, person.Rank)
	}
}

// PeopleIn has at least the device's owner.
func PeopleIn(ledger *rating.Ledger) []rating.Person {
	people := ledger.People()
	if len(people) == 0 {
		return []rating.Person{{Form: rating.NoForm()}}
	}
	return people[:min(len(people), setup.MaxPeople)]
}
