package vanishing

import (
	"sync"

	"madang/gamecore/internal/yield"
	"madang/gamecore/tictactoe/xo"
)

// A solution has, for each position, the number of positions from it to the end under perfect play, both
// counted. So 1 is a game that is lost already, an even number a win for the side to move, and 0 a draw.
type solution []uint8

// solved is the solution of a game in which no position has come up twice.
var solved = sync.OnceValue(func() solution { return solve(nil) })

func (p position) index() int {
	return (int(ranks[p.mover])*len(queues)+int(ranks[p.other]))*2 + p.turn.Seat()
}

// solve works backwards from the finished games, nearest first. A position is won once one move leads to a
// lost one, and lost once all lead to won ones. What is never reached so is a draw, as are those given.
func solve(drawn []int) solution {
	const yieldEvery = 1024
	s := make(solution, 2*len(queues)*len(queues))
	losingMoves, isSettled := make([]uint8, len(s)), make([]bool, len(s))
	for _, index := range drawn {
		isSettled[index] = true
	}
	settled := finished()
	for _, p := range settled {
		s[p.index()] = 1
	}
	for i := 0; i < len(settled); i++ {
		if i%yieldEvery == 0 {
			yield.ToBrowser()
		}
		length := s[settled[i].index()]
		for earlier := range settled[i].before {
			index := earlier.index()
			if isSettled[index] || earlier.mover.hasLine() || earlier.other.hasLine() {
				continue
			}
			if length%2 == 0 {
				losingMoves[index]++
			}
			if length%2 == 1 || int(losingMoves[index]) == earlier.free().Count() {
				s[index], isSettled[index] = length+1, true
				settled = append(settled, earlier)
			}
		}
	}
	return s
}

// finished returns every position in which a line has just been made.
func finished() []position {
	var all []position
	for _, winner := range queues {
		if !winner.hasLine() {
			continue
		}
		for _, loser := range queues {
			if loser.length() >= mostMarks-1 && loser.cells()&winner.cells() == 0 && !loser.hasLine() {
				all = append(all, position{loser, winner, xo.X}, position{loser, winner, xo.O})
			}
		}
	}
	return all
}

// before yields the positions from which one move leads here.
func (p position) before(yield func(position) bool) {
	if p.other == 0 {
		return
	}
	kept := p.other.withoutNewest()
	if !yield(position{kept, p.mover, p.turn.Other()}) || p.mover.length() < mostMarks {
		return
	}
	for vanished := range p.free().All {
		if !yield(position{kept.withOldest(vanished), p.mover, p.turn.Other()}) {
			return
		}
	}
}

// verdict judges a legal move.
func (s solution) verdict(p position, cell int) xo.Verdict {
	switch length := int(s[p.after(cell).index()]); {
	case length == 0:
		return xo.Proved(xo.Cell(cell), xo.Draw, 0)
	case length%2 == 1:
		return xo.Proved(xo.Cell(cell), xo.Win, (length+1)/2)
	default:
		return xo.Proved(xo.Cell(cell), xo.Loss, length/2)
	}
}
