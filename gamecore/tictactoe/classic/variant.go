package classic

import (
	"fmt"
	"slices"

	"madang/gamecore/tictactoe/xo"
)

// Variant is a square board's side, and how many marks in a line win on it.
type Variant struct{ Size, Line int }

// Variants returns the five boards, smallest first.
func Variants() []Variant { return []Variant{{3, 3}, {4, 3}, {4, 4}, {5, 4}, {5, 5}} }

// Key names the variant in History, as in "4x4/3".
func (v Variant) Key() string { return fmt.Sprintf("%dx%d/%d", v.Size, v.Size, v.Line) }

func (v Variant) check() error {
	if !slices.Contains(Variants(), v) {
		const boards = "3x3 with 3, 4x4 with 3 or 4, or 5x5 with 4 or 5"
		return fmt.Errorf("%dx%[1]d with %d in a row is not a board: play %s", v.Size, v.Line, boards)
	}
	return nil
}

// linesOf holds every way to win on each board. It never changes.
var linesOf = func() map[Variant][]cellSet {
	lines := map[Variant][]cellSet{}
	for _, v := range Variants() {
		lines[v] = v.findLines()
	}
	return lines
}()

func (v Variant) findLines() []cellSet {
	var lines []cellSet
	for first := range v.Size * v.Size {
		for _, step := range []struct{ down, right int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			lastRow, lastColumn := first/v.Size+step.down*(v.Line-1), first%v.Size+step.right*(v.Line-1)
			if lastRow >= v.Size || lastColumn < 0 || lastColumn >= v.Size {
				continue
			}
			var line cellSet
			for i := range v.Line {
				line |= setOf(xo.Cell(first + i*(step.down*v.Size+step.right)))
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// centre returns the middle cell, or the middle four where the side is even.
func (v Variant) centre() cellSet { return v.crossings((v.Size-1)/2, v.Size/2) }

func (v Variant) corners() cellSet { return v.crossings(0, v.Size-1) }

// crossings returns the cells where rows a and b meet columns a and b.
func (v Variant) crossings(a, b int) cellSet {
	row := cellSet(1<<a | 1<<b)
	return row<<(a*v.Size) | row<<(b*v.Size)
}

// winningCells returns the free cells that would complete a line of mine.
func winningCells(lines []cellSet, mine, theirs cellSet) cellSet {
	var cells cellSet
	for _, line := range lines {
		if missing := line &^ mine; missing&(missing-1) == 0 { // at most one cell
			cells |= missing
		}
	}
	return cells &^ theirs
}
