package history

import (
	"cmp"
	"slices"
)

// Totals sum up the games of one kind.
type Totals struct {
	Kind, Board             string
	Games, Won, Drawn, Lost int
	// Streak is the run of wins up to the latest game.
	Streak, BestStreak int
	BestScore          int
}

// Total sums up entries, given newest first. Games with no result break no
// streak, and what does not count is left out.
func Total(entries []Entry) Totals {
	var t Totals
	for _, entry := range slices.Backward(entries) {
		if !entry.Counts() {
			continue
		}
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

// ByKind sums up each kind of game on each board, sorted by kind and then board.
func ByKind(entries []Entry) []Totals {
	type group struct{ kind, board string }
	groups := map[group][]Entry{}
	for _, entry := range entries {
		if entry.Counts() {
			g := group{entry.Kind, entry.Board}
			groups[g] = append(groups[g], entry)
		}
	}
	var all []Totals
	for g, members := range groups {
		totals := Total(members)
		totals.Kind, totals.Board = g.kind, g.board
		all = append(all, totals)
	}
	slices.SortFunc(all, func(a, b Totals) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Board, b.Board))
	})
	return all
}
