package guide

import (
	"cmp"
	"slices"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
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
	// Only, unless zero, is the one move that a lesson allows.
	Only yutnori.Move
	// Cursor is the move that the keyboard points at, or that is selected in the hint.
	Cursor yutnori.Move
	// Alone leaves every route but the cursor's off the board.
	Alone bool
	// Advised is set for a hint in plain words. Its Reason is empty until the coach has looked.
	Advised bool
	Reason  coach.Reason
	// Hint is a hint with its numbers.
	Hint *Ranking
	Foresight
}

// NoChoice returns a choice that has not begun.
func NoChoice() Choice { return Choice{Chosen: NoStation, Chip: NoThrow} }

// Offered returns the legal moves that the chip lets through: piece by piece, or as the hint ranks them.
func (c Choice) Offered(state yutnori.State) []yutnori.Move {
	moves := slices.DeleteFunc(state.AppendMoves(nil), func(m yutnori.Move) bool {
		return c.Chip != NoThrow && m.Throw != c.Chip || c.Only != yutnori.Move{} && m != c.Only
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
		if move.From != c.Chosen || c.Alone && move != c.Cursor {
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
	c.Chosen = place
	c.dropCursor()
}

// Narrow keeps the choice to one throw, or widens it again if that is the chip already.
func (c *Choice) Narrow(throw yutnori.Throw) {
	if throw == c.Chip {
		throw = NoThrow
	}
	c.Chip = throw
	c.dropCursor()
}

// Point puts the cursor on a move, among the others of its piece.
func (c *Choice) Point(move yutnori.Move) {
	c.dropCursor()
	if c.Chip != move.Throw {
		c.Chip = NoThrow
	}
	c.Chosen, c.Cursor = move.From, move
}

// Show puts one move on the board, and no other.
func (c *Choice) Show(move yutnori.Move) {
	c.Point(move)
	c.Alone = true
}

// Advise shows a ranking's best move with its reason, and tells whether those are known yet.
func (c *Choice) Advise(r *Ranking) bool {
	claim, known := r.Claim(r.Candidates[0].Move)
	if known {
		c.Show(claim.Move)
		c.Advised, c.Reason = true, claim.Reason
	}
	return known
}

// dropCursor drops the plain hint too, whose sentence is true of one move only.
func (c *Choice) dropCursor() {
	c.Cursor, c.Alone = yutnori.Move{}, false
	c.Advised, c.Reason = false, ""
}

// IsHinted tells whether a hint is open, with its numbers or without.
func (c Choice) IsHinted() bool { return c.Advised || c.Hint != nil }

// Ready returns the move that needs no more choosing: the one under the cursor, or the only route on the board.
func (c Choice) Ready() (yutnori.Move, bool) {
	for _, w := range c.Routes {
		if w.Pointed || len(c.Routes) == 1 {
			return w.Move, true
		}
	}
	return yutnori.Move{}, false
}
