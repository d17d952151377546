package yutnoriview

import (
	"cmp"
	"slices"

	"madang/gamecore/yutnori"
)

// choice is where a person has got to in choosing a move.
type choice struct {
	// movable are the places of the pieces that can move, chosen is one of them,
	// and ways are where that one can go.
	movable []yutnori.Station
	chosen  yutnori.Station
	ways    []way
	// entries are the empty stations that a new piece can reach. While no piece is chosen, one tap puts it there.
	entries []way
	// chip narrows the choice to one banked throw.
	chip yutnori.Throw
	// cursor is the move that the keyboard points at, or that is selected in the hint.
	cursor yutnori.Move
	hint   *ranking
	foresight
}

func noChoice() choice { return choice{chosen: noStation, chip: noThrow} }

// offered returns the legal moves that the chip lets through: piece by piece, or as the hint ranks them.
func (c choice) offered(state yutnori.State) []yutnori.Move {
	moves := slices.DeleteFunc(state.AppendMoves(nil), func(m yutnori.Move) bool {
		return c.chip != noThrow && m.Throw != c.chip
	})
	slices.SortStableFunc(moves, func(a, b yutnori.Move) int { return int(a.From) - int(b.From) })
	if c.hint != nil {
		slices.SortStableFunc(moves, func(a, b yutnori.Move) int { return c.hint.place(a) - c.hint.place(b) })
	}
	return moves
}

// offer works out movable and ways from the chip and the chosen piece.
func (c *choice) offer(state yutnori.State) {
	moves := c.offered(state)
	c.movable, c.ways, c.entries = nil, nil, nil
	for _, move := range moves {
		c.movable = append(c.movable, move.From)
	}
	slices.Sort(c.movable)
	c.movable = slices.Compact(c.movable)
	if len(c.movable) == 1 {
		c.chosen = c.movable[0]
	} else if !slices.Contains(c.movable, c.chosen) {
		c.chosen = noStation
	}
	if best := slices.IndexFunc(moves, func(m yutnori.Move) bool { return m.From == c.chosen && c.hint.place(m) >= 0 }); best >= 0 {
		c.cursor = cmp.Or(c.cursor, moves[best])
	}
	c.foresight = c.hint.foresight(c.cursor)
	for _, move := range moves {
		w := wayOf(state.Position, move)
		if c.chosen == noStation && move.From == yutnori.Waiting && w.effect == "" {
			c.entries = append(c.entries, w)
		}
		if move.From != c.chosen {
			continue
		}
		w.best, w.pointed = c.hint.isBest(move), c.cursor == move
		// Several throws may finish a piece; the smallest is spent unless another was singled out.
		switch same := slices.IndexFunc(c.ways, func(other way) bool { return other.To == w.To }); {
		case same < 0:
			c.ways = append(c.ways, w)
		case w.pointed:
			c.ways[same] = w
		}
	}
}
