package classic

// maxTableBits makes the largest table 512 KiB.
const maxTableBits = 16

// A table remembers what searches found. An entry is a whole key with the answer
// in its lowest bit, so a collision loses the older answer and never gives a wrong one.
type table []uint64

func newTable(freeCells int) table { return make(table, 1<<min(freeCells, maxTableBits)) }

// keyOf never returns zero, which is an empty entry.
func keyOf(mover, other cellSet, g goal) uint64 {
	return 1<<63 | uint64(g)<<62 | uint64(mover)<<(maxCells+1) | uint64(other)<<1
}

func (t table) entry(key uint64) *uint64 {
	const goldenRatio = 0x9e3779b97f4a7c15 // spreads near keys over the product's top bits
	return &t[(key*goldenRatio>>(64-maxTableBits))&uint64(len(t)-1)]
}

func (t table) find(key uint64) (reached, known bool) {
	entry := *t.entry(key)
	return entry&1 != 0, entry&^1 == key
}

func (t table) store(key uint64, reached bool) {
	entry := key
	if reached {
		entry |= 1
	}
	*t.entry(key) = entry
}
