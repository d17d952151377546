package main

import (
	"context"
	"slices"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/puzzle"
)

// effects are what a player sees an answer do.
type effects struct {
	// caught and finished count pieces, and caughtOn is where the catch was made.
	caught, finished int
	caughtOn         yutnori.Station
	// stacked counts the pieces that end on top of another.
	stacked int
	// shortcuts counts the short ways taken, and forks the forks held at the end.
	shortcuts, forks int
	// backed is the station from which a back-do was spent, or Waiting.
	backed yutnori.Station
	// exposed sums each piece's risk of being caught.
	exposed float64
	// left lists the places that pieces were taken from.
	left []yutnori.Station
}

func effectsOf(p yutnori.Position, answer puzzle.Answer) (d effects) {
	mover := p.Seat
	d.finished = answer.End.Count(mover, yutnori.Finished) - p.Count(mover, yutnori.Finished)
	for at := range yutnori.Finished {
		if answer.End.Count(mover, at) < p.Count(mover, at) {
			d.left = append(d.left, at)
		}
	}
	for _, move := range answer.Moves {
		if landing := p.Landing(move); landing.Caught > 0 {
			d.caught, d.caughtOn = landing.Caught, landing.End
		}
		if p.Route(move)[0] == move.From.Shortcut() {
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
		if at.Shortcut() != 0 {
			d.forks++
		}
	}
	for _, risk := range coach.Risks(context.Background(), p, mover) {
		d.exposed += risk.Chance * float64(risk.Pieces)
	}
	return d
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
