package setup

import (
	"errors"

	"madang/gamecore/yutnori"
)

// The causes for which no game can go on from a draft.
var (
	ErrFinished = errors.New("a side has finished")
	ErrNoMove   = errors.New("the throws in hand move no piece")
)

// Draft is a position that is being set up by hand. It always owes a throw, so that no change passes the turn.
type Draft struct {
	yutnori.Position
	from yutnori.Position
}

// NewDraft starts from a position.
func NewDraft(from yutnori.Position) Draft {
	d := Draft{from, from}
	d.Phase = yutnori.Throwing
	return d
}

// Put makes a referee's move. It keeps the turn and the throws, which a side's last piece coming home would change.
func (d *Draft) Put(move yutnori.Move) {
	if next, err := d.Apply(move); err == nil {
		d.Pieces = next.Pieces
	}
}

// AddThrow counts a throw in hand up to three, and then from none again.
func (d *Draft) AddThrow(throw yutnori.Throw) {
	const most = 3
	d.Bank[throw] = (min(d.Bank[throw], most) + 1) % (most + 1)
}

// Reseat changes the number of sides.
func (d *Draft) Reseat(sides uint8) {
	d.Sides, d.Seat = sides, min(d.Seat, sides-1)
	clear(d.Pieces[sides:])
}

// Clear takes away all pieces and throws.
func (d *Draft) Clear() {
	clear(d.Pieces[:])
	clear(d.Bank[:])
}

// Ready returns the position with its throws ready to be spent, or else why no game can go on from it.
func (d Draft) Ready() (yutnori.Position, error) {
	p := d.Position
	for seat := range p.Sides {
		if p.HasFinished(seat) {
			return p, ErrFinished
		}
	}
	stillOwesThrow := d.from.Phase == yutnori.Throwing && p.Bank == d.from.Bank
	if p.Bank == (yutnori.Bank{}) || stillOwesThrow {
		return p, nil
	}
	p.Phase = yutnori.Moving
	if len(p.AppendMoves(nil)) == 0 {
		return p, ErrNoMove
	}
	return p, nil
}
