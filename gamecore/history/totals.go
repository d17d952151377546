package history

import (
	"slices"
	"strings"
)

// Totals sum up the games of one kind.
type Totals struct {
	Kind                    string
	Games, Won, Drawn, Lost int
	// Streak is the run of wins up to the latest game.
	Streak, BestStreak int
	BestScore          int
}

// Total sums up entries, given newest first. Games with no result break no streak.
func Total(entries []Entry) Totals {
	var t Totals
	for _, entry := range slices.Backward(entries) {
		t.Games++
		t.BestScore = max(t.BestScore, entry.Score)
		switch entry.Result {
		case Won:
			t.Won++
			t.Streak++
		case Drawn:
			t.Drawn++
			t.Streak = 0
		case Lost:
			t.Lost++
			t.Streak = 0
		}
		t.BestStreak = max(t.BestStreak, t.Streak)
	}
	return t
}

// ByKind sums up each kind of game, sorted by kind.
func ByKind(entries []Entry) []Totals {
	groups := map[string][]Entry{}
	for _, entry := range entries {
		groups[entry.Kind] = append(groups[entry.Kind], entry)
	}
	var all []Totals
	for kind, group := range groups {
		totals := Total(group)
		totals.Kind = kind
		all = append(all, totals)
	}
	slices.SortFunc(all, func(a, b Totals) int { return strings.Compare(a.Kind, b.Kind) })
	return all
}
