package vanishing

import (
	"math/bits"

	"madang/gamecore/tictactoe/xo"
)

const (
	mostMarks = 3
	digitBits = 4
	digitMask = 1<<digitBits - 1
)

// A queue is one side's marks by age: a hexadecimal digit for each cell's number, the oldest lowest.
type queue uint16

func (q queue) length() int { return (bits.Len16(uint16(q)) + digitBits - 1) / digitBits }

func (q queue) oldest() int { return int(q&digitMask) - 1 }

func (q queue) cells() xo.Nine {
	var numbers xo.Nine
	for ; q != 0; q >>= digitBits {
		numbers |= 1 << (q & digitMask)
	}
	return numbers >> 1
}

func (q queue) hasLine() bool { return q.cells().Line() != 0 }

// with adds a mark, and drops the oldest if there were three.
func (q queue) with(cell int) queue {
	if q.length() == mostMarks {
		q >>= digitBits
	}
	return q | queue(cell+1)<<(digitBits*q.length())
}

func (q queue) withoutNewest() queue { return q & (1<<(digitBits*(q.length()-1)) - 1) }

func (q queue) withOldest(cell int) queue { return q<<digitBits | queue(cell+1) }

// queues lists every queue, and ranks gives each one's index there. They never change.
var queues, ranks = func() (queues []queue, ranks [1 << (digitBits * mostMarks)]uint16) {
	queues = []queue{0}
	for i := 0; i < len(queues); i++ {
		q := queues[i]
		ranks[q] = uint16(i)
		if q.length() < mostMarks {
			for cell := range (xo.AllNine &^ q.cells()).All {
				queues = append(queues, q.with(cell))
			}
		}
	}
	return queues, ranks
}()
