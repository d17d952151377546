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
	// end is where the pieces come to rest, and mark the pit, twin or jump that acts.
	end  yutnori.Station
	mark effect
	// carried counts the pieces that move, and met those at the destination, which are the rival's in a catch.
	carried, met int
	rival        uint8
	// best marks the coach's choice, pointed the one under the cursor, and played the game's own in a review.
	best, pointed, played bool
}

func wayOf(p yutnori.Position, move yutnori.Move) way {
	landing := p.Landing(move)
	w := way{Move: move, seat: p.Seat, route: p.Route(move), carried: landing.Moved, end: landing.End, mark: markEffects[landing.Mark.Kind]}
	if w.mark == jump {
		w.route = append(w.route, w.end)
	}
	switch {
	case move.To == yutnori.Finished:
		w.effect = finishes
	case landing.Caught > 0:
		w.effect, w.met, w.rival = catches, landing.Caught, landing.CaughtSeat
	case landing.Stacked > 0 && w.mark != pit:
		w.effect, w.met = stacks, landing.Stacked
	}
	return w
}

// markOn returns the mark that acts on a move, a mission included.
func (w way) markOn(options yutnori.Options) effect {
	if _, found := options.MissionAt(w.end); found && w.mark == "" {
		return mission
	}
	return w.mark
}
