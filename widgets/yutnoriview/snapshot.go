package yutnoriview

import (
	"slices"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/opponent"
)

const (
	noStation = yutnori.Finished + 1
	noThrow   = yutnori.Nak + 1
)

// snapshot is all that the screen shows. While a throw or a walk is animated,
// state is still the one before it.
type snapshot struct {
	options yutnori.Options
	state   yutnori.State
	moves   int

	// sticks is how the sticks lie, or will land; fall numbers the throw.
	sticks   yutnori.Throw
	fall     int
	tumbling bool
	walk     *way
	// again is set when the throw that is owed was earned.
	again bool

	// movable are the places of the pieces that can move, chosen is one of them,
	// and ways are where that one can go.
	movable []yutnori.Station
	chosen  yutnori.Station
	ways    []way
	// chip narrows the choice to one banked throw.
	chip yutnori.Throw
	// cursor is the move that the keyboard points at.
	cursor yutnori.Move
	hint   *coach.Advice

	// passed is the throw that came to nothing, and openers are the latest throws for the start.
	passed  *seatThrow
	openers []seatThrow
	// trail is the move that a computer has just made.
	trail        *way
	tip          tip
	canUndo      bool
	stationNames bool
	// chances holds the winning chances after each move, if they are shown.
	showChances bool
	chances     []opponent.Chances
}

type seatThrow struct {
	seat  uint8
	throw yutnori.Throw
}

func snapshotOf(options yutnori.Options, state yutnori.State) snapshot {
	return snapshot{options: options, state: state, sticks: noThrow, chosen: noStation, chip: noThrow}
}

func (s *snapshot) level() yutnori.Level { return s.options.Sides[s.state.Seat].Computer }

// awaits tells whether a person is to act now, in that phase.
func (s *snapshot) awaits(phase yutnori.Phase) bool {
	return s.state.Phase == phase && s.level() == yutnori.Person && !s.tumbling && s.walk == nil
}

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

// offered returns the legal moves that the chip lets through, piece by piece.
func (s *snapshot) offered() []yutnori.Move {
	moves := slices.DeleteFunc(s.state.AppendMoves(nil), func(m yutnori.Move) bool {
		return s.chip != noThrow && m.Throw != s.chip
	})
	slices.SortStableFunc(moves, func(a, b yutnori.Move) int { return int(a.From) - int(b.From) })
	return moves
}

// offer works out movable and ways from the chip and the chosen piece.
func (s *snapshot) offer() {
	moves := s.offered()
	s.movable, s.ways = nil, nil
	for _, move := range moves {
		s.movable = append(s.movable, move.From)
	}
	if s.movable = slices.Compact(s.movable); len(s.movable) == 1 {
		s.chosen = s.movable[0]
	} else if !slices.Contains(s.movable, s.chosen) {
		s.chosen = noStation
	}
	for _, move := range moves {
		if move.From != s.chosen {
			continue
		}
		w := wayOf(s.state.Position, move)
		w.best, w.pointed = s.hint != nil && s.hint.Move == move, s.cursor == move
		// Several throws may finish a piece; the smallest is spent unless another was singled out.
		switch same := slices.IndexFunc(s.ways, func(other way) bool { return other.To == w.To }); {
		case same < 0:
			s.ways = append(s.ways, w)
		case w.pointed || w.best && !s.ways[same].pointed:
			s.ways[same] = w
		}
	}
}
