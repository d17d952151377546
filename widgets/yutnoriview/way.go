package yutnoriview

import "madang/gamecore/yutnori"

// effect is what a move does beside moving, as the end of a message key.
type effect string

const (
	catches  effect = "catch"
	stacks   effect = "stack"
	finishes effect = "finish"
)

// way is a move, worked out so that the board need know no rule.
type way struct {
	yutnori.Move
	seat   uint8
	route  []yutnori.Station
	effect effect
	// carried counts the pieces that move, and met those at the destination, which are the rival's in a catch.
	carried, met int
	rival        uint8
	// best marks the coach's choice, and pointed the keyboard's.
	best, pointed bool
}

func wayOf(p yutnori.Position, move yutnori.Move) way {
	w := way{Move: move, seat: p.Seat, route: p.Route(move), carried: 1}
	if move.From != yutnori.Waiting {
		w.carried = p.Count(p.Seat, move.From)
	}
	w.rival, w.met = p.Occupant(move.To)
	switch {
	case move.IsThrow():
	case move.To == yutnori.Finished:
		w.effect = finishes
	case w.met > 0 && w.rival == p.Seat:
		w.effect = stacks
	case w.met > 0:
		w.effect = catches
	}
	return w
}
