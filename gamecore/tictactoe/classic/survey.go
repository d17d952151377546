package classic

import "madang/gamecore/tictactoe/xo"

// certain is the danger of a complete line. Each mark that a line lacks halves it.
const certain = 1 << 6

// counterplay is what a line of its own is worth to the defender, by the marks
// that it lacks: a threat gains a move. It only orders moves, and is tuned for speed.
var counterplay = [...]int{2: 32, 3: 6, 4: 2, 5: 1}

// A survey weighs the lines that are still open. Of the two sides, the attacker
// is the one whose goal is to win, and the defender is content with a draw.
type survey struct {
	// danger sums the attacker's lines, and dangerAt those through a cell.
	danger    int
	dangerAt  [maxCells]int
	counterAt [maxCells]int
	// through has a bit for each line through a free cell that either side can still complete.
	through [maxCells]uint32
	useful  cellSet
}

func (s *survey) scan(lines []cellSet, mover, other cellSet, g goal) {
	attacker, defender := mover, other
	if g == toDraw {
		attacker, defender = other, mover
	}
	for i, line := range lines {
		if line&attacker != 0 && line&defender != 0 {
			continue
		}
		missing := line &^ (attacker | defender)
		var danger, counter int
		if line&defender == 0 {
			danger = certain >> missing.count()
		}
		if line&attacker == 0 && g == toDraw {
			counter = counterplay[missing.count()]
		}
		s.danger += danger
		s.useful |= missing
		for cell := range missing.all {
			s.dangerAt[cell] += danger
			s.counterAt[cell] += counter
			s.through[cell] |= 1 << i
		}
	}
}

// isBlockable applies the Erdős–Selfridge bound: a defender who moves while the
// danger is below certain keeps it there, by always taking the most dangerous cell.
func (s *survey) isBlockable(g goal) bool {
	gain := 0
	if g == toWin {
		for cell := range s.useful.all {
			gain = max(gain, s.dangerAt[cell])
		}
	}
	return s.danger+gain < certain
}

// worthTrying yields the cells to search, heaviest first. It leaves out a cell
// whose open lines all pass through one already tried, which is at least as good.
func (s *survey) worthTrying(yield func(xo.Cell) bool) {
	for left := s.useful; left != 0; {
		best, heaviest := xo.Cell(0), -1
		for cell := range left.all {
			if weight := s.dangerAt[cell] + s.counterAt[cell]; weight > heaviest {
				best, heaviest = cell, weight
			}
		}
		if !yield(best) {
			return
		}
		for cell := range left.all {
			if s.through[cell]&^s.through[best] == 0 {
				left &^= setOf(cell)
			}
		}
	}
}
