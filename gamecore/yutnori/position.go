package yutnori

import (
	"errors"
	"fmt"
	"math"
)

// Phase is what a position waits for.
type Phase uint8

// The phases.
const (
	Throwing Phase = iota // a throw is owed
	Moving                // a banked throw can be spent
	Won                   // the game is over, and the side in Seat was the last to finish
)

// Position is all that decides how a game can go on. Equal positions compare equal.
type Position struct {
	Rules Rules
	Sides uint8
	Seat  uint8 // whose turn it is, from 0
	Phase Phase
	Bank  Bank
	// Pieces holds each side's first Rules.Pieces pieces, sorted by station.
	Pieces [MaxSides][MaxPieces]Piece
}

// Side returns the pieces of the side in a seat.
func (p *Position) Side(seat uint8) []Piece { return p.Pieces[seat][:p.Rules.Pieces] }

// Count returns how many pieces of a side are at a place.
func (p *Position) Count(seat uint8, at Station) int {
	count := 0
	for _, piece := range p.Side(seat) {
		if piece.At == at {
			count++
		}
	}
	return count
}

// Occupant returns the side that stands on a station and its count there, which may be zero.
func (p *Position) Occupant(at Station) (seat uint8, count int) {
	if at.OnBoard() {
		for seat := range p.Sides {
			if count := p.Count(seat, at); count > 0 {
				return seat, count
			}
		}
	}
	return 0, 0
}

// AppendMoves appends the legal ways to spend a throw, by throw and then station.
func (p *Position) AppendMoves(moves []Move) []Move {
	if p.Phase != Moving {
		return moves
	}
	for throw := range Nak {
		if p.Bank[throw] == 0 {
			continue
		}
		previous := Finished
		for _, piece := range p.Side(p.Seat) {
			if piece.At == previous || !p.canMove(piece.At, throw) {
				continue
			}
			previous = piece.At
			paths, count := p.Rules.routes(piece, throw)
			for _, path := range paths[:count] {
				moves = append(moves, Move{Throw: throw, From: piece.At, To: path.end.At})
			}
		}
	}
	return moves
}

func (p *Position) canMove(from Station, throw Throw) bool {
	if from == Waiting && throw == BackDo {
		return p.Rules.BackDoEnters && !p.hasPieceOnBoard()
	}
	return from != Finished
}

func (p *Position) hasPieceOnBoard() bool {
	for _, piece := range p.Side(p.Seat) {
		if piece.At.OnBoard() {
			return true
		}
	}
	return false
}

func (p *Position) canSpend() bool {
	if p.Bank == (Bank{BackDo: p.Bank[BackDo]}) {
		return p.Bank[BackDo] > 0 && (p.Rules.BackDoEnters || p.hasPieceOnBoard())
	}
	return true
}

// Route returns the stations that a move visits, the last one included, or nil
// for a move that is not legal. The route of a finishing piece ends with Finished.
func (p *Position) Route(move Move) []Station {
	path, ok := p.find(move)
	if !ok {
		return nil
	}
	stations := path.stations[:path.length]
	if stations[path.length-1] != move.To {
		stations = append(stations, move.To)
	}
	return stations
}

func (p *Position) find(move Move) (route, bool) {
	if p.Phase != Moving || move.Throw >= Nak || p.Bank[move.Throw] == 0 || !p.canMove(move.From, move.Throw) {
		return route{}, false
	}
	for _, piece := range p.Side(p.Seat) {
		if piece.At != move.From {
			continue
		}
		paths, count := p.Rules.routes(piece, move.Throw)
		for _, path := range paths[:count] {
			if path.end.At == move.To {
				return path, true
			}
		}
	}
	return route{}, false
}

// Apply returns the position after a throw or a move.
func (p Position) Apply(move Move) (Position, error) {
	var err error
	switch {
	case move == PlayOn:
		err = p.playOn()
	case p.Phase == Won:
		err = errors.New("the game is over")
	case move.IsReferee():
		err = p.referee(move)
	case move.IsThrow():
		err = p.throw(move.Throw)
	default:
		err = p.spend(move)
	}
	return p, err
}

func (p *Position) throw(throw Throw) error {
	if err := p.Rules.checkThrow(throw); err != nil {
		return err
	}
	if p.Phase != Throwing {
		return errors.New("a move is owed, not a throw")
	}
	if throw == BackDo && p.Rules.NoBackDo {
		throw = Do
	}
	if throw != Nak {
		if p.Bank[throw] == math.MaxUint16 {
			return errors.New("the bank is full")
		}
		p.Bank[throw]++
	}
	if !throw.EarnsThrow() {
		p.spendOrPass()
	}
	return nil
}

func (r Rules) checkThrow(throw Throw) error {
	if throw > Nak || throw == Nak && !r.Nak {
		return fmt.Errorf("these rules have no %v", throw)
	}
	return nil
}

func (p *Position) spend(move Move) error {
	if p.Phase != Moving {
		return errors.New("a throw is owed, not a move")
	}
	path, ok := p.find(move)
	if !ok {
		return fmt.Errorf("%v is not a legal move", move)
	}
	p.Bank[move.Throw]--
	end := p.Rules.rest(path.end)
	captured := p.capture(p.Seat, end.At)
	p.carry(move.From, end)
	if p.Rules.Marks.at(move.To).Kind == Twin {
		p.carryOne(p.Seat, Waiting, end)
	}
	switch {
	case p.HasFinished(p.Seat):
		p.finish(p.Seat)
	case captured && (!p.Rules.NoDoubleBonus || !move.Throw.EarnsThrow()):
		p.Phase = Throwing
	default:
		p.spendOrPass()
	}
	return nil
}

func (p *Position) capture(captor uint8, at Station) bool {
	seat, count := p.Occupant(at)
	if count == 0 || seat == captor {
		return false
	}
	side := p.Side(seat)
	for i := range side {
		if side[i].At == at {
			side[i] = Piece{}
		}
	}
	sortPieces(side)
	return true
}

// carry moves a stack, or one waiting piece. Pieces already on the destination
// take the newcomer's way in.
func (p *Position) carry(from Station, to Piece) {
	side := p.Side(p.Seat)
	for i := range side {
		if side[i].At == to.At || side[i].At == from && (from != Waiting || i == 0) {
			side[i] = to
		}
	}
	sortPieces(side)
}

// carryOne moves a single piece, if the side has one at from.
func (p *Position) carryOne(seat uint8, from Station, to Piece) {
	side, moved := p.Side(seat), false
	for i := range side {
		if side[i].At == from && !moved {
			side[i], moved = to, true
		} else if side[i].At == to.At {
			side[i] = to
		}
	}
	sortPieces(side)
}

// sortPieces is an insertion sort: searches call it millions of times on four items.
func sortPieces(side []Piece) {
	for i := 1; i < len(side); i++ {
		for j := i; j > 0 && side[j].At < side[j-1].At; j-- {
			side[j], side[j-1] = side[j-1], side[j]
		}
	}
}

func (p *Position) spendOrPass() {
	if p.canSpend() {
		p.Phase = Moving
		return
	}
	p.passTurn()
}

func (p *Position) passTurn() {
	p.Seat, p.Phase, p.Bank = p.NextSeat(), Throwing, Bank{}
}

// NextSeat returns whose turn follows this one.
func (p *Position) NextSeat() uint8 {
	seat := (p.Seat + 1) % p.Sides
	for p.Rules.Places && p.HasFinished(seat) {
		seat = (seat + 1) % p.Sides
	}
	return seat
}
