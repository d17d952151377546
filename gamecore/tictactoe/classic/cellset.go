package classic

import (
	"math/bits"

	"madang/gamecore/tictactoe/xo"
)

// maxCells is the number of cells on the largest board.
const maxCells = 25

// cellSet has one bit for each cell.
type cellSet uint32

func setOf(cell xo.Cell) cellSet { return 1 << uint(cell) }

func (s cellSet) has(cell xo.Cell) bool { return s&setOf(cell) != 0 }

func (s cellSet) holds(part cellSet) bool { return s&part == part }

func (s cellSet) count() int { return bits.OnesCount32(uint32(s)) }

// all yields the cells in rising order.
func (s cellSet) all(yield func(xo.Cell) bool) {
	for s != 0 && yield(xo.Cell(bits.TrailingZeros32(uint32(s)))) {
		s &= s - 1
	}
}
