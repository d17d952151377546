package client

import (
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/saves"
	"madang/gamecore/turnbased"
)

// Filer puts what a room says of one kind of game into a device's saves. It tells whether the ticket has changed.
type Filer func(v room.View, t *Ticket) bool

// NewFiler files a room's games as local ones are, and each revision once, so that History stays cleared.
// An owner also keeps the game while it can go on, under a seed of their own, in case the room is lost.
func NewFiler[O record.Options[S], S record.State[S, M], M record.Move](
	rules turnbased.Definition[O, S, M], slot *saves.Slot[O, S, M], seed uint64,
) Filer {
	return func(v room.View, t *Ticket) bool {
		told, err := NewMirror(rules).gameOf(v)
		if err != nil {
			return false
		}
		if t.Owner != "" && !v.Closed && v.Fixture == "" { // a tournament keeps its own
			own, _ := told.With(told.Options(), seed) // no turn-based rule reads the seed
			slot.KeepHosted(v.Code, v.Round, own)
		}
		filed, wasFiled := t.Filed[v.Round]
		if wasFiled && v.Revision <= filed || !wasFiled && !rules.Decided(told.State()) {
			return false
		}
		// A room draws a new seed when it reopens a finished game, which would make that count as another.
		game, _ := told.With(told.Options(), 0)
		slot.File(game, t.ownSeats(v), aidedSeats(v)...)
		if t.Filed == nil {
			t.Filed = map[int]int{}
		}
		t.Filed[v.Round] = v.Revision
		if !rules.Decided(game.State()) {
			delete(t.Filed, v.Round)
		}
		return true
	}
}

func aidedSeats(v room.View) (seats []int) {
	for i, seat := range v.Seats {
		if seat.Aided {
			seats = append(seats, i)
		}
	}
	return seats
}

// Missed returns the first round before a view's whose last word has not been heard, if there is one.
func (t *Ticket) Missed(v room.View) (round int, found bool) {
	if t.Since == 0 {
		t.Since = v.Round
	}
	return t.Since, t.Since < v.Round
}

// CloseRound notes that a round's last word has been heard.
func (t *Ticket) CloseRound(round int) {
	t.Since = round + 1
	delete(t.Filed, round)
}
