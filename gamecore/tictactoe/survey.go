package tictactoe

// certain is the weight of a complete line. Each mark that a line lacks halves it.
const certain = 1 << 6

// A survey weighs the lines that are still open. Of the two sides, the attacker
// is the one whose goal is to win, and the defender is content with a draw.
type survey struct {
	// danger is the weight of all the attacker's lines, and dangerAt of those through a cell.
	danger   int
	dangerAt [maxCells]int
	// counterAt is the weight of the defender's lines through a cell.
	counterAt [maxCells]int
	// through has a bit for each line through a free cell that either side can still complete.
	through [maxCells]uint32
	useful  cellSet
}

func (s *survey) scan(lines []cellSet, attacker, defender cellSet) {
	for i, line := range lines {
		missing := line &^ (attacker | defender)
		var danger, counter int
		if line&defender == 0 {
			danger = certain >> missing.count()
		}
		if line&attacker == 0 {
			counter = certain >> missing.count()
		}
		if danger+counter == 0 {
			continue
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
// danger is below certain keeps it there, by always taking the heaviest cell.
func (s *survey) isBlockable(attackerMoves bool) bool {
	gain := 0
	if attackerMoves {
		for cell := range s.useful.all {
			gain = max(gain, s.dangerAt[cell])
		}
	}
	return s.danger+gain < certain
}

// worthTrying yields the cells to search, heaviest first. It leaves out a cell
// whose open lines all pass through one already tried, which is at least as good.
func (s *survey) worthTrying(yield func(Cell) bool) {
	for left := s.useful; left != 0; {
		best, heaviest := Cell(0), 0
		for cell := range left.all {
			if weight := 2*s.dangerAt[cell] + s.counterAt[cell]; weight > heaviest {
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
