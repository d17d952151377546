package yutgame

import (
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
