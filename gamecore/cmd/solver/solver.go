package main

import (
	"math"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// row holds the mover's winning chance for each of its pairs, all else being equal.
// Working a row at a time keeps the inner loop free of look-ups.
type row = [yutvalue.Pairs]float64

// moment is a point within a turn.
type moment struct {
	bank  yutnori.Bank
	phase yutnori.Phase
}

// solver improves a solution by value iteration.
type solver struct {
	// longestRun is the number of banked yut and mo after which another earns no throw.
	longestRun uint16
	odds       [yutnori.Nak + 1]int
	facts      *[yutvalue.Pairs]yutvalue.PairFacts
	solution   yutvalue.Solution
	// rows remembers the rows of this sweep, by the other side's pair.
	rows [yutvalue.Pairs]map[moment]*row
}

func newSolver(longestRun uint16) *solver {
	s := &solver{longestRun: longestRun, odds: yutnori.Standard().Odds(), facts: yutvalue.AllPairFacts()}
	for pair := range s.facts {
		for mine := range s.solution[pair] {
			s.solution[pair][mine] = 0.5
		}
	}
	return s
}

// sweep updates every position once, and returns the largest change.
func (s *solver) sweep() float64 {
	clear(s.rows[:])
	change := 0.0
	// Late positions go first, so that a result travels far in one sweep.
	for theirs := yutvalue.Pairs - 1; theirs >= 0; theirs-- {
		if s.facts[theirs].Finished {
			continue
		}
		updated := s.row(yutvalue.Pair(theirs), moment{phase: yutnori.Throwing})
		for mine, chance := range updated {
			change = max(change, math.Abs(chance-s.solution[theirs][mine]))
		}
		s.solution[theirs] = *updated
		if !s.facts[theirs].Waiting {
			s.rows[theirs] = nil
		}
	}
	return change
}

func (s *solver) row(theirs yutvalue.Pair, at moment) *row {
	if known := s.rows[theirs][at]; known != nil {
		return known
	}
	var chances *row
	if at.phase == yutnori.Throwing {
		chances = s.throwing(theirs, at.bank)
	} else {
		chances = s.moving(theirs, at.bank)
	}
	if s.rows[theirs] == nil {
		s.rows[theirs] = map[moment]*row{}
	}
	s.rows[theirs][at] = chances
	return chances
}

// throwing averages over the next throw.
func (s *solver) throwing(theirs yutvalue.Pair, bank yutnori.Bank) *row {
	var chances row
	for throw := range yutnori.Nak {
		next := moment{bank, yutnori.Moving}
		next.bank[throw]++
		if throw.EarnsThrow() && bank[yutnori.Yut]+bank[yutnori.Mo] < s.longestRun {
			next.phase = yutnori.Throwing
		}
		odds := float64(s.odds[throw]) / yutnori.OddsTotal
		for mine, chance := range s.row(theirs, next) {
			chances[mine] += odds * chance
		}
	}
	return &chances
}

// moving takes the best way to spend one throw, or passes the turn where there is none.
func (s *solver) moving(theirs yutvalue.Pair, bank yutnori.Bank) *row {
	const stuck = -1
	var chances row
	for mine := range chances {
		chances[mine] = stuck
	}
	for throw := range yutnori.Nak {
		if bank[throw] == 0 {
			continue
		}
		after := s.landings(theirs, bank, throw)
		for mine := range chances {
			for _, step := range s.facts[mine].Steps[throw] {
				if chance := after[step.To][step.Next]; chance > chances[mine] {
					chances[mine] = chance
				}
			}
		}
	}
	for mine, chance := range chances {
		switch {
		case s.facts[mine].Finished:
			chances[mine] = 1
		case chance == stuck:
			chances[mine] = 1 - s.solution[mine][theirs]
		}
	}
	return &chances
}

// byStation holds a row for each station that a move may end on.
type byStation [yutnori.Finished + 1]*row

// landings returns the rows that follow spending a throw.
func (s *solver) landings(theirs yutvalue.Pair, bank yutnori.Bank, throw yutnori.Throw) (after byStation) {
	bank[throw]--
	quiet := s.row(theirs, moment{bank, yutnori.Moving})
	for station := range after {
		after[station] = quiet
	}
	for _, loss := range s.facts[theirs].Losses {
		after[loss.At] = s.row(loss.Left, moment{bank, yutnori.Throwing})
	}
	return after
}
