package yutnori

import (
	"errors"
	"slices"
)

// PlayOn is the move that reopens a won game of three or four sides, for the other places.
var PlayOn = Move{Throw: playOnCode}

// HasFinished tells whether a side has brought all its pieces home.
func (p *Position) HasFinished(seat uint8) bool { return p.Pieces[seat][0].At == Finished }

// racing counts the sides that have not finished.
func (p *Position) racing() (sides int) {
	for seat := range p.Sides {
		if !p.HasFinished(seat) {
			sides++
		}
	}
	return sides
}

// finish goes on from a side's last piece coming home.
func (p *Position) finish(seat uint8) {
	switch {
	case !p.Rules.Places || p.racing() < 2:
		p.Seat, p.Phase, p.Bank = seat, Won, Bank{}
	case seat == p.Seat:
		p.passTurn()
	}
}

// CanPlayOn tells whether the game is over with places still to play for.
func (p Position) CanPlayOn() bool { return p.Phase == Won && p.racing() >= 2 }

func (p *Position) playOn() error {
	if !p.CanPlayOn() {
		return errors.New("only a won game with two sides left can be played on")
	}
	p.Rules.Places = true
	p.passTurn()
	return nil
}

// Decided tells whether the first place is taken, though play may go on for the others.
func (s State) Decided() bool { return s.placed > 0 }

// Winner returns the seat in first place, once the game is Decided.
func (s State) Winner() uint8 { return s.order[0] }

// Places returns the seats in the order in which they have finished. When only
// one side is left, it comes last.
func (s State) Places() []uint8 {
	places := slices.Clone(s.order[:s.placed])
	for seat := range s.Sides {
		if s.racing() == 1 && !s.HasFinished(seat) {
			places = append(places, seat)
		}
	}
	return places
}

// notePlaces adds a side that has finished, and drops one that the referee has brought back.
func (s *State) notePlaces() {
	if int(s.Sides-s.placed) == s.racing() {
		return
	}
	order := slices.Clone(s.order[:s.placed])
	order = slices.DeleteFunc(order, func(seat uint8) bool { return !s.HasFinished(seat) })
	for seat := range s.Sides {
		if s.HasFinished(seat) && !slices.Contains(order, seat) {
			order = append(order, seat)
		}
	}
	s.order = [MaxSides]uint8{}
	s.placed = uint8(copy(s.order[:], order))
}
