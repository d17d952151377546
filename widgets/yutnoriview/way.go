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
	// best marks the coach's choice, and pointed the keyboard's.
	best, pointed bool
}

func wayOf(p yutnori.Position, move yutnori.Move) way {
	w := way{Move: move, seat: p.Seat, route: p.Route(move)}
	switch seat, count := p.Occupant(move.To); {
	case move.To == yutnori.Finished:
		w.effect = finishes
	case count > 0 && seat == p.Seat:
		w.effect = stacks
	case count > 0:
		w.effect = catches
	}
	return w
}
