package xo

import "math/bits"

// Nine is a set of the places of a 3×3 square, one bit each, row by row.
type Nine uint16

// AllNine is the whole square.
const AllNine Nine = 1<<9 - 1

// lineIn and completing answer for every set by one look-up. They never change.
var lineIn, completing = func() (lineIn, completing [AllNine + 1]Nine) {
	for set := range AllNine + 1 {
		for _, line := range []Nine{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124} {
			switch missing := line &^ set; missing.Count() {
			case 0:
				lineIn[set] = line
			case 1:
				completing[set] |= missing
			}
		}
	}
	return lineIn, completing
}()

// Line returns three in a row that the set holds, or the empty set.
func (n Nine) Line() Nine { return lineIn[n&AllNine] }

// Completing returns the places that would each give the set a new line.
func (n Nine) Completing() Nine { return completing[n&AllNine] }

// Has tells whether a place from 0 to 8 is in the set.
func (n Nine) Has(place int) bool { return n>>uint(place)&1 != 0 }

// Count returns the size of the set.
func (n Nine) Count() int { return bits.OnesCount16(uint16(n)) }

// First returns the lowest place of a set that is not empty.
func (n Nine) First() int { return bits.TrailingZeros16(uint16(n)) }

// All yields the places in rising order.
func (n Nine) All(yield func(int) bool) {
	for n != 0 && yield(n.First()) {
		n &= n - 1
	}
}
