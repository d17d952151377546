package rating

import (
	"slices"
	"testing"
)

// costing returns games of so many choices, in which that share of the stake was lost.
func costing(share float64, choices, games int) []Tally {
	return slices.Repeat([]Tally{{Choices: choices, Cost: share, Stake: 1}}, games)
}

func TestTheLadder(t *testing.T) {
	for share, want := range map[float64]string{
		0: "9 dan", .029: "9 dan", .031: "8 dan", .26: "1 dan", .28: "1 geup", 1: "25 geup", 1.15: "30 geup",
		9: "30 geup",
	} {
		if got := rankOf(Tally{Cost: share, Stake: 1}).label(); got != want {
			t.Errorf("losing %v of the stake gives %s, want %s", share, got, want)
		}
	}
	if nothing, something := rankOf(Tally{}), rankOf(Tally{Cost: .01}); nothing != Highest || something != Lowest {
		t.Errorf("with no stake, the ranks are %d and %d", nothing, something)
	}
}

func TestARankNeedsGamesAndChoices(t *testing.T) {
	for _, c := range []struct{ choices, games, needed int }{
		{15, 1, 4}, {15, 4, 1}, {15, 5, 0}, {100, 2, 3}, {5, 5, 2}, {4, 1, 4}, {2, 29, 1}, {2, 30, 0},
	} {
		if got := formOf(costing(.5, c.choices, c.games)).Needed; got != c.needed {
			t.Errorf("after %d games of %d choices, %d more are needed, want %d", c.games, c.choices, got, c.needed)
		}
	}
}

func TestOldGamesLeaveTheRankAndShowInTheTrend(t *testing.T) {
	form := formOf(slices.Concat(costing(.1, 15, formGames), costing(1, 15, 100)))
	if form.Rank.label() != "6 dan" || form.Games != formGames {
		t.Errorf("%s from %d games", form.Rank.label(), form.Games)
	}
	trend := form.Trend
	if len(trend) != longestTrend || !slices.IsSorted(trend) || trend[0].label() != "25 geup" ||
		trend[len(trend)-1] != form.Rank {
		t.Errorf("the trend is %v", trend)
	}
}
