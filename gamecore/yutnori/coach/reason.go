package coach

import (
	"slices"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// Reason is something true of a move that speaks for it.
type Reason string

// The reasons. A move gets the first that is true of it.
const (
	Only     Reason = "only"      // is the one legal move
	Catch    Reason = "catch"     // captures
	Finish   Reason = "finish"    // takes a piece or stack off the board
	Twin     Reason = "twin"      // lands on a twin, where a waiting piece joins
	Jump     Reason = "jump"      // takes a jump that leads nearer the finish
	Stack    Reason = "stack"     // lands on the side's own piece
	AvoidPit Reason = "avoid-pit" // keeps out of a pit that the same throw could lead into
	Pit      Reason = "pit"       // spends the throw on a pit, with a piece that was still waiting
	Shortcut Reason = "shortcut"  // takes the short way
	Fork     Reason = "fork"      // lands on a fork, opening a shortcut
	Escape   Reason = "escape"    // moves a piece that one throw could catch out of reach
	Safer    Reason = "safer"     // lowers the side's chance of being caught by one throw
	Enter    Reason = "enter"     // brings in a new piece
	Advance  Reason = "advance"   // is none of the others
)

func reasonFor(p *yutnori.Position, move yutnori.Move) Reason {
	next := yutvalue.After(p, move)
	landing := p.Landing(move)
	switch {
	case len(p.AppendMoves(nil)) == 1:
		return Only
	case landing.Caught > 0:
		return Catch
	case landing.End == yutnori.Finished:
		return Finish
	case landing.Joined:
		return Twin
	case landing.Mark.Kind == yutnori.Jump && stepsFrom(landing.End) < stepsFrom(move.To):
		return Jump
	case landing.Stacked > 0:
		return Stack
	case landing.Mark.Kind == yutnori.Pit && move.From == yutnori.Waiting:
		return Pit
	case landing.Mark.Kind == yutnori.Pit:
		return Advance
	case couldFall(p, move.Throw):
		return AvoidPit
	case p.Route(move)[0] == move.From.Shortcut():
		return Shortcut
	case landing.End.Shortcut() != 0:
		return Fork
	case risk(p, p.Seat, yutnori.Piece{At: move.From}) > 0 && risk(&next, p.Seat, yutnori.Piece{At: landing.End}) == 0:
		return Escape
	case risk(&next, p.Seat, next.Side(p.Seat)...) < risk(p, p.Seat, p.Side(p.Seat)...):
		return Safer
	case move.From == yutnori.Waiting:
		return Enter
	}
	return Advance
}

func stepsFrom(at yutnori.Station) int { return yutvalue.StepsLeft([]yutnori.Piece{{At: at}}) }

// couldFall tells whether a throw can be spent on a move into a pit.
func couldFall(p *yutnori.Position, throw yutnori.Throw) bool {
	return slices.ContainsFunc(p.AppendMoves(nil), func(move yutnori.Move) bool {
		return move.Throw == throw && p.Rules.MarkAt(move.To).Kind == yutnori.Pit
	})
}
