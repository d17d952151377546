package rating

import (
	"math"
	"slices"
)

// Rank is a step on the ladder of baduk, which rises from 30급 to 1급 and then from 1단 to 9단.
type Rank int

// The ends of the ladder.
const (
	Lowest  Rank = 0
	Highest Rank = 38
)

const firstDan Rank = 30

// Title returns the rank's number, and whether it is of 단 or of 급.
func (r Rank) Title() (number int, isDan bool) {
	if r >= firstDan {
		return int(r-firstDan) + 1, true
	}
	return int(firstDan - r), false
}

// rankOf weighs the chance lost per choice by what was at stake per choice: the
// sticks decide how much there is to lose, and the player how much of it is lost.
func rankOf(t Tally) Rank {
	// step is the share of the stake that costs one rank. It puts Skilled at the door of 단.
	const step = 0.03
	if t.Cost == 0 {
		return Highest
	}
	steps := min(t.Cost/t.Stake/step, float64(Highest-Lowest))
	return Highest - Rank(steps)
}

const (
	// A rank needs so many games and choices.
	fewestGames, fewestChoices = 5, 60
	// It is of the last formGames, or of as many more as hold fewestChoices.
	formGames = 20
	// longestTrend is the most ranks in a trend.
	longestTrend = 30
)

// Form is how someone has played of late.
type Form struct {
	// Needed is about how many more games a rank needs. Until it is zero, the rest is empty.
	Needed int
	Rank   Rank
	// Games counts the games that the rank is of, and Tally sums them up.
	Games int
	Tally
	// Trend is the rank after each of the last games, oldest first. It ends in Rank.
	Trend []Rank
}

// NoForm is the form of someone who has not played.
func NoForm() Form { return Form{Needed: fewestGames} }

// formOf takes one person's games, newest first. There is at least one, and each has a choice.
func formOf(games []Tally) Form {
	sum, count := recent(games)
	if needed := gamesNeeded(sum, count); needed > 0 {
		return Form{Needed: needed}
	}
	form := Form{Rank: rankOf(sum), Games: count, Tally: sum}
	for newest := range min(len(games), longestTrend) {
		if then, count := recent(games[newest:]); gamesNeeded(then, count) == 0 {
			form.Trend = append(form.Trend, rankOf(then))
		}
	}
	slices.Reverse(form.Trend)
	return form
}

func recent(games []Tally) (sum Tally, count int) {
	for count < len(games) && (count < formGames || sum.Choices < fewestChoices) {
		sum = sum.plus(games[count])
		count++
	}
	return sum, count
}

// gamesNeeded takes it that the games to come will be of four pieces, so that the count never rises.
func gamesNeeded(sum Tally, games int) int {
	const choicesAGame = 18
	forChoices := int(math.Ceil(float64(fewestChoices-sum.Choices) / choicesAGame))
	return max(0, fewestGames-games, forChoices)
}
