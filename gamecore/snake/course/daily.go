package course

import (
	"math/rand/v2"
	"time"

	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
	"madang/gamecore/today"
)

// Daily returns a day's challenge. Monday's garden is one of the first two,
// and Sunday's one of the last two, in turn from week to week.
func (c Course) Daily(day today.Day) (options snake.Options, seed uint64) {
	place := day.Difficulty*max(0, len(c)-2)/today.Hardest + day.Week()&1
	options = c.Options(min(place, len(c)-1))
	options.Day = day.Number
	return options, rand.NewPCG(uint64(day.Number), 26).Uint64()
}

// IsDaily tells whether a game is the challenge of a time's date: everyone's, or a player's easy first.
func (c Course) IsDaily(game *snake.Record, on time.Time) bool {
	day, played := today.Of(on), game.Options()
	for _, difficulty := range []int{day.Difficulty, 0} {
		options, seed := c.Daily(today.Day{Number: day.Number, Difficulty: difficulty})
		if played.Day == day.Number && game.Seed() == seed && c.Has(played) && c.Place(played) == c.Place(options) {
			return true
		}
	}
	return false
}

// Credit notes a challenge as done once its game has bronze. It counts for the date on which it was begun.
func (c Course) Credit(log today.Log, game *snake.Record, begun time.Time) {
	name := game.Options().Game()
	hasMedal := game.Options().Medal(game.State().Score()) != garden.NoMedal
	if hasMedal && !game.Practice && c.IsDaily(game, begun) && !log.IsDone(name, begun) {
		log.Do(name, begun)
	}
}
