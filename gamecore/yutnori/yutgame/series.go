package yutgame

import (
	"cmp"
	"slices"

	"madang/gamecore/yutnori"
)

// Score returns each side's wins in the series, with a game's own first place unless that is practice.
func Score(game *yutnori.Record) [yutnori.MaxSides]int {
	series, state := game.Options().Series, game.State()
	if game.Practice {
		return series.Wins
	}
	wins := goingOn(series).Wins
	if state.Decided() {
		wins[state.Winner()] = min(wins[state.Winner()]+1, yutnori.MaxWins)
	}
	return wins
}

// Champion returns the side that has won the series with this game: the first to
// two wins in a best of three, or to three in a best of five, however many sides play.
func Champion(game *yutnori.Record) (seat uint8, decided bool) {
	if game.Practice {
		return 0, false
	}
	return championOf(seriesAfter(game))
}

func seriesAfter(game *yutnori.Record) yutnori.Series {
	return yutnori.Series{BestOf: game.Options().Series.BestOf, Wins: Score(game)}
}

func championOf(series yutnori.Series) (seat uint8, decided bool) {
	i := slices.IndexFunc(series.Wins[:], func(wins int) bool { return wins > series.BestOf/2 })
	if series.BestOf == 0 || i < 0 {
		return 0, false
	}
	return uint8(i), true
}

// goingOn returns the series that the next game belongs to: a new one after a champion.
func goingOn(series yutnori.Series) yutnori.Series {
	if _, decided := championOf(series); decided {
		return yutnori.Series{BestOf: series.BestOf}
	}
	return series
}

// sameSides tells whether a score by seat means the same in two games.
func sameSides(a, b yutnori.Options) bool {
	return slices.EqualFunc(a.Sides, b.Sides, func(x, y yutnori.Side) bool {
		return x.Computer == y.Computer && x.Name == y.Name
	})
}

// IsDecider tells whether a game makes a champion, whoever wins it.
func IsDecider(game *yutnori.Record) bool {
	options := game.Options()
	series := goingOn(options.Series)
	return !game.Practice && series.BestOf > 0 && slices.Min(series.Wins[:len(options.Sides)]) == series.BestOf/2
}

// Ranking returns all the seats of a finished game, the winner first. If it has made a champion, wins come first.
func Ranking(game *yutnori.Record) []uint8 {
	ranking, wins := game.State().Ranking(), finalScore(game)
	slices.SortStableFunc(ranking, func(a, b uint8) int { return cmp.Compare(wins[b], wins[a]) })
	return ranking
}

// finalScore is level unless the game has made a champion.
func finalScore(game *yutnori.Record) (wins [yutnori.MaxSides]int) {
	if _, isFinal := Champion(game); isFinal {
		return Score(game)
	}
	return wins
}

// Debtors returns the seats in last place, once a stake has fallen: with the game, or with the last of its series.
func Debtors(game *yutnori.Record) []uint8 {
	options, state := game.Options(), game.State()
	_, isFinal := Champion(game)
	if !options.Stake.IsSet() || game.Practice || !state.Over() || options.Series.BestOf > 0 && !isFinal {
		return nil
	}
	ranking, wins := Ranking(game), finalScore(game)
	last := ranking[len(ranking)-1]
	return slices.DeleteFunc(ranking, func(seat uint8) bool {
		return seat != last && (wins[seat] != wins[last] || !state.AreLevel(seat, last))
	})
}
