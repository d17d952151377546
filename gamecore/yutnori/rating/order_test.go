package rating

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/yutnori"
)

var (
	tries     = flag.Int("tries", 1, "how often the levels play their ten games")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first game; each game takes the next")
)

func (r Rank) label() string {
	number, isDan := r.Title()
	if isDan {
		return fmt.Sprintf("%d dan", number)
	}
	return fmt.Sprintf("%d geup", number)
}

// formAfterTenGames has a level sit in a person's seat on a new device, first and second by turns.
func formAfterTenGames(t *testing.T, level yutnori.Level, seed uint64) (form Form, wins int) {
	d := newDevice(t)
	d.seed = seed
	for i := range 10 {
		options := between(yutnori.Side{}, yutnori.Side{Computer: yutnori.Skilled})
		options.First = uint8(i % 2)
		game := d.play(options, level)
		if game.State().Winner() == 0 {
			wins++
		}
		d.file(game)
	}
	return d.ledger().People()[0].Form, wins
}

func rises[T ~int](values []T) bool {
	return slices.IsSorted(values) && len(slices.Compact(slices.Clone(values))) == len(values)
}

// TestRanksOrderTheLevels is one try. `make rank-check` runs a hundred.
func TestRanksOrderTheLevels(t *testing.T) {
	gametest.OnlyArithmetic(t)
	levels := []yutnori.Level{yutnori.Random, yutnori.Beginner, yutnori.Skilled, yutnori.Master}
	ranksOf, sums := map[yutnori.Level][]Rank{}, map[yutnori.Level]Tally{}
	byRank, byWins, seed := 0, 0, *firstSeed
	for range *tries {
		var ranks []Rank
		var wins []int
		for _, level := range levels {
			form, won := formAfterTenGames(t, level, seed)
			if form.Needed > 0 {
				t.Fatalf("%s has no rank after ten games from seed %d", level, seed)
			}
			seed += 10
			ranks, wins = append(ranks, form.Rank), append(wins, won)
			ranksOf[level], sums[level] = append(ranksOf[level], form.Rank), sums[level].plus(form.Tally)
		}
		if rises(ranks) {
			byRank++
		}
		if rises(wins) {
			byWins++
		}
	}
	for _, level := range levels {
		ranks, sum := slices.Sorted(slices.Values(ranksOf[level])), sums[level]
		t.Logf("%-8s median %s, from %s to %s; "+
			"in %d choices, %.0f%% best, %.2f points lost a choice, %.0f%% of the stake",
			level, ranks[len(ranks)/2].label(), ranks[0].label(), ranks[len(ranks)-1].label(),
			sum.Choices, 100*float64(sum.Best)/float64(sum.Choices), 100*sum.Lost/float64(sum.Choices),
			100*sum.Cost/sum.Stake)
	}
	t.Logf("in order, with no tie: %d of %d tries by rank, and %d by wins", byRank, *tries, byWins)
	if 100*byRank < 95**tries {
		t.Error("fewer than 95% of the tries are in order")
	}
}
