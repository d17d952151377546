package yutnori

import (
	"errors"
	"fmt"
)

// Put is the referee's move of one piece of any side, from any place to any other.
// It stacks and catches, and earns no throw. A pit or a jump acts on it, as no
// piece can stand there; a twin does not.
func Put(seat uint8, from, to Station) Move {
	return Move{putCode + Throw(min(seat, MaxSides)), from, to}
}

// Pass is the referee's move that ends the turn and drops its bank.
var Pass = Move{Throw: passCode}

// PutSeat returns whose piece a Put moves.
func (m Move) PutSeat() (seat uint8, isPut bool) {
	if m.Throw < putCode {
		return 0, false
	}
	return uint8(m.Throw - putCode), true
}

// IsReferee tells whether the move is a Put or Pass.
func (m Move) IsReferee() bool { return m == Pass || m.Throw >= putCode }

// CanReferee tells whether Put and Pass are allowed: with real sticks, from the
// end of the opening throws to the end of the game.
func (s State) CanReferee() bool { return s.realSticks && !s.InOpening() && !s.Over() }

func (p *Position) checkPut(seat uint8, move Move) error {
	switch {
	case seat >= p.Sides:
		return fmt.Errorf("the game has only %d sides", p.Sides)
	case p.Count(seat, move.From) == 0:
		return fmt.Errorf("side %d has no piece at %v", seat+1, move.From)
	case move.To > Finished || move.To == move.From:
		return errors.New("a piece must be put in another place")
	}
	return nil
}

func (p *Position) referee(move Move) error {
	seat, isPut := move.PutSeat()
	if !isPut {
		p.passTurn()
		return nil
	}
	if err := p.checkPut(seat, move); err != nil {
		return err
	}
	end := p.Rules.rest(p.Rules.setDown(move.To))
	p.capture(seat, end.At)
	p.carryOne(seat, move.From, end)
	switch {
	case move.From != Finished && p.HasFinished(seat):
		p.finish(seat)
	case p.Phase == Moving:
		p.spendOrPass()
	}
	return nil
}
