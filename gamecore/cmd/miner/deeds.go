package main

import (
	"slices"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
)

// shortWays holds the first station of the short way from each fork.
var shortWays = map[yutnori.Station]yutnori.Station{5: 21, 10: 26, yutnori.Centre: 28}

// deeds are what a player sees an answer do.
type deeds struct {
	// caught and finished count pieces, and caughtOn is where the catch was made.
	caught, finished int
	caughtOn         yutnori.Station
	// stacked counts the pieces that end on top of another.
	stacked int
	// shortcuts counts the short ways taken, and forks the forks held at the end.
	shortcuts, forks int
	// backed is the station from which a back-do was spent, or Waiting.
	backed yutnori.Station
	// exposed is how many pieces the other side can expect to catch with one throw.
	exposed float64
}

func deedsOf(p yutnori.Position, answer puzzle.Answer) (d deeds) {
	mover := p.Seat
	d.finished = answer.End.Count(mover, yutnori.Finished) - p.Count(mover, yutnori.Finished)
	for _, move := range answer.Moves {
		if landing := p.Landing(move); landing.Caught > 0 {
			d.caught, d.caughtOn = landing.Caught, landing.End
		}
		if p.Route(move)[0] == shortWays[move.From] {
			d.shortcuts++
		}
		if move.Throw == yutnori.BackDo {
			d.backed = move.From
		}
		p = yutvalue.After(&p, move)
	}
	for at := yutnori.Station(1); at.OnBoard(); at++ {
		count := p.Count(mover, at)
		if count == 0 {
			continue
		}
		d.stacked += count - 1
		if _, isFork := shortWays[at]; isFork {
			d.forks++
		}
	}
	if p.Seat != mover {
		d.exposed = expectedCatch(p)
	}
	return d
}

// expectedCatch weighs, by the odds of each throw, the most pieces that the side in turn could catch with it.
func expectedCatch(p yutnori.Position) (pieces float64) {
	odds := p.Rules.Odds()
	for throw := range yutnori.Nak {
		p.Phase, p.Bank = yutnori.Moving, yutnori.Bank{}
		p.Bank[throw] = 1
		most := 0
		for _, move := range p.AppendMoves(nil) {
			most = max(most, p.Landing(move).Caught)
		}
		pieces += float64(most*odds[throw]) / yutnori.OddsTotal
	}
	return pieces
}

// orderMatters tells whether some order of an answer's throws cannot reach its end.
func orderMatters(p yutnori.Position, answer puzzle.Answer) bool {
	var throws []yutnori.Throw
	for _, move := range answer.Moves {
		throws = append(throws, move.Throw)
	}
	return !reachesInEveryOrder([]yutnori.Position{p}, throws, answer.End)
}

// reachesInEveryOrder tells whether, in whichever order the throws are spent, one of the positions can lead to end.
func reachesInEveryOrder(from []yutnori.Position, throws []yutnori.Throw, end yutnori.Position) bool {
	if len(throws) == 0 {
		return slices.Contains(from, end)
	}
	for i, throw := range throws {
		var next []yutnori.Position
		for _, p := range from {
			for _, move := range p.AppendMoves(nil) {
				if move.Throw == throw {
					next = append(next, yutvalue.After(&p, move))
				}
			}
		}
		if !reachesInEveryOrder(next, slices.Concat(throws[:i], throws[i+1:]), end) {
			return false
		}
	}
	return true
}
