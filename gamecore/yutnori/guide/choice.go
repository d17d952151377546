package guide

import (
	"cmp"
	"slices"

	"madang/gamecore/yutnori"
)

// Choice is where a person has got to in choosing a move.
type Choice struct {
	// Movable are the places of the pieces that can move, Chosen is one of them,
	// and Routes are where that one can go.
	Movable []yutnori.Station
	Chosen  yutnori.Station
	Routes  []Route
	// Entries are the empty stations that a new piece can reach. While no piece is chosen, one tap puts it there.
	Entries []Route
	// Chip narrows the choice to one banked throw.
	Chip yutnori.Throw
	// Cursor is the move that the keyboard points at, or that is selected in the hint.
	Cursor yutnori.Move
	Hint   *Ranking
	Foresight
}

// NoChoice returns a choice that has not begun.
func NoChoice() Choice { return Choice{Chosen: NoStation, Chip: NoThrow} }

// Offered returns the legal moves that the chip lets through: piece by piece, or as the hint ranks them.
func (c Choice) Offered(state yutnori.State) []yutnori.Move {
	moves := slices.DeleteFunc(state.AppendMoves(nil), func(m yutnori.Move) bool {
		return c.Chip != NoThrow && m.Throw != c.Chip
	})
	slices.SortStableFunc(moves, func(a, b yutnori.Move) int { return int(a.From) - int(b.From) })
	if c.Hint != nil {
		slices.SortStableFunc(moves, func(a, b yutnori.Move) int { return c.Hint.Place(a) - c.Hint.Place(b) })
	}
	return moves
}

// Offer works out Movable and Routes from the chip and the chosen piece.
func (c *Choice) Offer(state yutnori.State, missions []yutnori.Mission) {
	moves := c.Offered(state)
	c.Movable, c.Routes, c.Entries = nil, nil, nil
	for _, move := range moves {
		c.Movable = append(c.Movable, move.From)
	}
	slices.Sort(c.Movable)
	c.Movable = slices.Compact(c.Movable)
	if len(c.Movable) == 1 {
		c.Chosen = c.Movable[0]
	} else if !slices.Contains(c.Movable, c.Chosen) {
		c.Chosen = NoStation
	}
	isRanked := func(m yutnori.Move) bool { return m.From == c.Chosen && c.Hint.Place(m) >= 0 }
	if best := slices.IndexFunc(moves, isRanked); best >= 0 {
		c.Cursor = cmp.Or(c.Cursor, moves[best])
	}
	c.Foresight = c.Hint.ForesightOf(c.Cursor)
	for _, move := range moves {
		w := RouteOf(state.Position, move, missions)
		if c.Chosen == NoStation && move.From == yutnori.Waiting && w.Effect == "" {
			c.Entries = append(c.Entries, w)
		}
		if move.From != c.Chosen {
			continue
		}
		w.Best, w.Pointed = c.Hint.IsBest(move), c.Cursor == move
		// Several throws may finish a piece; the smallest is spent unless another was singled out.
		switch same := slices.IndexFunc(c.Routes, func(other Route) bool { return other.To == w.To }); {
		case same < 0:
			c.Routes = append(c.Routes, w)
		case w.Pointed:
			c.Routes[same] = w
		}
	}
}

// Destinations returns the routes whose ends can be tapped.
func (c Choice) Destinations() []Route { return slices.Concat(c.Routes, c.Entries) }

// MoveAt returns the move that a tap on a place makes, if it makes one.
func (c Choice) MoveAt(state yutnori.State, place yutnori.Station) (yutnori.Move, bool) {
	for _, w := range c.Destinations() {
		if w.To == place {
			return w.Move, true
		}
	}
	moves := c.Offered(state)
	if place == yutnori.Waiting {
		moves = slices.DeleteFunc(moves, func(move yutnori.Move) bool { return move.From != place })
	}
	if len(moves) == 1 && place == moves[0].From { // there is nothing else that the tap could mean
		return moves[0], true
	}
	return yutnori.Move{}, false
}

// Pick chooses the piece at a place, or lets go of it.
func (c *Choice) Pick(place yutnori.Station) {
	switch {
	case c.Chosen == yutnori.Home && place == yutnori.Home: // it covers the start, where a new piece is chosen
		place = yutnori.Waiting
	case place == c.Chosen:
		place = NoStation
	}
	c.Chosen, c.Cursor = place, yutnori.Move{}
}
