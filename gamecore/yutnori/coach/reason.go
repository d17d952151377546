package coach

import (
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// Reason is something true of a move that speaks for it.
type Reason string

// The reasons. A move gets the first that is true of it.
const (
	Only     Reason = "only"     // is the one legal move
	Catch    Reason = "catch"    // captures
	Finish   Reason = "finish"   // takes a piece or stack off the board
	Stack    Reason = "stack"    // lands on the side's own piece
	Shortcut Reason = "shortcut" // takes the short way
	Fork     Reason = "fork"     // lands on a fork, opening a shortcut
	Escape   Reason = "escape"   // moves a piece that one throw could catch out of reach
	Safer    Reason = "safer"    // lowers the side's chance of being caught by one throw
	Enter    Reason = "enter"    // brings in a new piece
	Advance  Reason = "advance"  // is none of the others
)

func reasonFor(p *yutnori.Position, move yutnori.Move) Reason {
	next := yutvalue.After(p, move)
	owner, count := p.Occupant(move.To)
	switch {
	case len(p.AppendMoves(nil)) == 1:
		return Only
	case count > 0 && owner != p.Seat:
		return Catch
	case move.To == yutnori.Finished:
		return Finish
	case count > 0:
		return Stack
	case p.Route(move)[0] == shortWayFrom(move.From):
		return Shortcut
	case shortWayFrom(move.To) != 0:
		return Fork
	case risk(p, p.Seat, yutnori.Piece{At: move.From}) > 0 && risk(&next, p.Seat, yutnori.Piece{At: move.To}) == 0:
		return Escape
	case risk(&next, p.Seat, next.Side(p.Seat)...) < risk(p, p.Seat, p.Side(p.Seat)...):
		return Safer
	case move.From == yutnori.Waiting:
		return Enter
	}
	return Advance
}

// shortWayFrom returns the first station of a fork's short way, or zero.
func shortWayFrom(at yutnori.Station) yutnori.Station {
	return [yutnori.Finished + 1]yutnori.Station{5: 21, 10: 26, yutnori.Centre: 28}[at]
}
