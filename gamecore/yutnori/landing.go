package yutnori

// Landing is all that a move does where it ends. No piece stands on a pit or on
// the start of a jump, so catching and stacking happen on End alone.
type Landing struct {
	// Mark is the mark that acts, on the move's To. A twin acts only if a piece joins.
	Mark Mark
	// End is where the pieces come to rest: Waiting after a pit, a jump's target, or else To.
	End Station
	// Moved counts the pieces that move, and Stacked those of their side that they find on End.
	Moved, Stacked int
	// Caught counts the pieces of the side in CaughtSeat that go back to waiting.
	Caught     int
	CaughtSeat uint8
	// Joined tells that a waiting piece joins as a twin.
	Joined bool
}

// Landing says what a legal move or a Put would do. For any other move it is zero.
func (p *Position) Landing(move Move) Landing {
	seat, isPut := move.PutSeat()
	var end Piece
	if path, legal := p.find(move); legal {
		seat, end = p.Seat, path.end
	} else if isPut && p.checkPut(seat, move) == nil {
		end = p.Rules.setDown(move.To)
	} else {
		return Landing{}
	}
	landing := Landing{Mark: p.Rules.MarkAt(move.To), End: p.Rules.rest(end).At, Moved: 1}
	if !isPut && move.From != Waiting {
		landing.Moved = p.Count(seat, move.From)
	}
	switch owner, count := p.Occupant(landing.End); {
	case count > 0 && owner != seat:
		landing.CaughtSeat, landing.Caught = owner, count
	case count > 0 && landing.End == move.From:
		landing.Stacked = count - landing.Moved
	default:
		landing.Stacked = count
	}
	if landing.Mark.Kind == Twin {
		waiting := p.Count(seat, Waiting)
		landing.Joined = !isPut && (waiting > 1 || waiting == 1 && move.From != Waiting)
		if !landing.Joined {
			landing.Mark = Mark{}
		}
	}
	return landing
}
