package snake

import "madang/gamecore/grid"

// Steering turns what a person does into moves. Quick turns queue, and are
// taken one a step. The zero value is ready for a new or resumed game.
type Steering struct {
	// Three turns cover a zigzag; more would play out long after they were meant.
	turns  [3]grid.Direction
	queued int
}

// Turn asks for a direction, by key, pad or swipe. It reports whether the snake
// will go that way, which is false for the way back and when the queue is full.
// A waiting game starts on the first true.
func (st *Steering) Turn(s *State, d grid.Direction) bool {
	heading := s.heading
	if st.queued > 0 {
		heading = st.turns[st.queued-1]
	}
	if !isTurn(heading, d) || st.queued == len(st.turns) {
		return d == heading
	}
	st.turns[st.queued] = d
	st.queued++
	return true
}

// Facing returns the way that the coming step will go.
func (st *Steering) Facing(s *State) grid.Direction {
	if st.queued == 0 {
		return s.heading
	}
	return st.turns[0]
}

// Next returns the move for the coming step: the autopilot's in a watched game.
func (st *Steering) Next(s *State) Move {
	if s.options.Watch {
		return s.autopilot()
	}
	if st.queued == 0 {
		return Move{}
	}
	move := Move{st.turns[0]}
	st.queued = copy(st.turns[:], st.turns[1:st.queued])
	return move
}
