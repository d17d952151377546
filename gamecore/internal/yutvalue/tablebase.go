package yutvalue

import (
	"encoding/binary"
	"math"

	"madang/gamecore/yutnori"
)

// Pair numbers the whereabouts of a side's last two pieces, from 0 to Pairs-1.
type Pair uint16

// Pairs is the number of values of Pair.
const Pairs = places * (places + 1) / 2

// PairOf numbers a sorted side with at most two pieces left. A side of one
// piece plays just as a side of two with one finished.
func PairOf(side []yutnori.Piece) Pair {
	a, b := place(side[0]), int(yutnori.Finished)
	if len(side) > 1 {
		b = place(side[1])
	}
	low, high := min(a, b), max(a, b)
	return Pair(high*(high+1)/2 + low)
}

// Pieces is the inverse of PairOf.
func (pair Pair) Pieces() [2]yutnori.Piece {
	low, high := int(pair), 0
	for low > high {
		high++
		low -= high
	}
	a, b := pieceAt(low), pieceAt(high)
	if a.At > b.At {
		a, b = b, a
	}
	return [2]yutnori.Piece{a, b}
}

// SolvedRules tells whether p is a game of two sides under the Standard switches.
func SolvedRules(p *yutnori.Position) bool {
	return p.Sides == 2 && p.Rules == yutnori.Rules{Pieces: p.Rules.Pieces}
}

// Solved tells whether the tablebase holds the start of every turn that can follow p.
func Solved(p *yutnori.Position) bool {
	fewLeft := p.Rules.Pieces <= 2 || p.Pieces[0][2].At == yutnori.Finished && p.Pieces[1][2].At == yutnori.Finished
	return fewLeft && SolvedRules(p)
}

// Solution is the mover's winning chance at the start of a turn under perfect
// play, by the other side's pair and then the mover's.
type Solution [Pairs][Pairs]float64

// tableSteps is the number of equal parts into which a Tablebase divides the chances.
const tableSteps = math.MaxUint16 + 1

// Tablebase is a Solution at two bytes a chance. It is read in place, so it takes no heap.
type Tablebase string

// Tablebase rounds the solution for shipping.
func (s *Solution) Tablebase() Tablebase {
	var data []byte
	for theirs := range s {
		for _, chance := range s[theirs] {
			data = binary.LittleEndian.AppendUint16(data, uint16(min(chance*tableSteps, tableSteps-1)))
		}
	}
	return Tablebase(data)
}

// Lookup returns the chances in p, if it is solved and at the start of a turn.
func (t Tablebase) Lookup(p *yutnori.Position) (chances Chances, ok bool) {
	if p.Phase != yutnori.Throwing || p.Bank != (yutnori.Bank{}) || !Solved(p) {
		return chances, false
	}
	other := 1 - p.Seat
	chances[p.Seat] = t.chance(PairOf(p.Side(p.Seat)), PairOf(p.Side(other)))
	chances[other] = 1 - chances[p.Seat]
	return chances, true
}

// chance is the mover's at the start of a turn.
func (t Tablebase) chance(mine, theirs Pair) float32 {
	i := 2 * (int(theirs)*Pairs + int(mine))
	// The middle of a part is never 0 or 1, so a win in hand beats any entry.
	return (float32(uint16(t[i])|uint16(t[i+1])<<8) + 0.5) / tableSteps
}
