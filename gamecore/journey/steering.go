package journey

import (
	"slices"

	"madang/gamecore/grid"
)

// Steering turns what a person does into legal moves. The zero value stands
// still; assign it on a pause, since a release may then never arrive.
type Steering struct {
	// held lists the keys that are down, newest first.
	held [4]grid.Direction
	// asked lists the presses and swipes not yet acted on, oldest first.
	asked [3]request
	// heading is the direction of the last step; sliding keeps it after a swipe.
	heading grid.Direction
	sliding bool
	armed   bool
}

type request struct {
	direction grid.Direction
	swipe     bool
}

// Press tells that a key or pad button went down. The player moves while it is
// held, and one cell however briefly. A key's repeats are ignored.
func (st *Steering) Press(d grid.Direction) {
	if slices.Contains(st.held[:], d) {
		return
	}
	copy(st.held[1:], st.held[:])
	st.held[0] = d
	st.ask(request{direction: d})
}

// Release tells that a key or pad button came up.
func (st *Steering) Release(d grid.Direction) {
	if i := slices.Index(st.held[:], d); i >= 0 {
		removeAt(st.held[:], i)
	}
}

// Swipe moves the player until a wall, a tap or another turn.
func (st *Steering) Swipe(d grid.Direction) { st.ask(request{d, true}) }

// Tap stops what swipes began, and forgets a turn that was asked for early.
func (st *Steering) Tap() {
	st.sliding = false
	clear(st.asked[:])
}

// ToggleWall arms a wall, or disarms the armed one.
func (st *Steering) ToggleWall() { st.armed = !st.armed }

// Armed reports whether a wall will appear on the cell that the player next leaves.
func (st *Steering) Armed() bool { return st.armed }

// Wish returns the direction that was last asked for and is still wanted, which a screen can show before the next step.
func (st *Steering) Wish() grid.Direction {
	for _, r := range slices.Backward(st.asked[:]) {
		if r.direction != grid.None {
			return r.direction
		}
	}
	if st.held[0] == grid.None && st.sliding {
		return st.heading
	}
	return st.held[0]
}

// Warning returns NoPossibleWay or WalledOff if the armed wall would end the
// game so, and otherwise Running. For a player who stands still, it warns if
// any way out would. It searches the map, so call it once a step or input.
func (st *Steering) Warning(s *State) Outcome {
	if !st.armed || s.Over() {
		return Running
	}
	preview := *st
	if d := preview.Next(s).Direction; d != grid.None {
		return s.wallWouldEnd(d)
	}
	warning := Running
	for _, d := range grid.Directions() {
		// Shutting out the guard is the mistake that tempts, so it is named first.
		if loss := s.wallWouldEnd(d); loss != Running && warning != NoPossibleWay {
			warning = loss
		}
	}
	return warning
}

// Next returns the move for the coming step. Call it once a step.
func (st *Steering) Next(s *State) Move {
	st.heading = st.choose(s)
	if st.heading == grid.None {
		return Move{}
	}
	move := Move{st.heading, st.armed}
	st.armed = false
	return move
}

func (st *Steering) choose(s *State) grid.Direction {
	// A turn that must wait for its opening gives way to a newer wish.
	for st.asked[1].direction != grid.None && !s.canGo(st.asked[0].direction) {
		removeAt(st.asked[:], 0)
	}
	turn := st.asked[0]
	if s.canGo(turn.direction) {
		removeAt(st.asked[:], 0)
		st.sliding = turn.swipe
		return turn.direction
	}
	early := turn.direction != grid.None && st.held[0] != grid.None
	if (st.sliding || early) && s.canGo(st.heading) {
		return st.heading
	}
	st.Tap()
	for _, d := range st.held {
		if s.canGo(d) {
			return d
		}
	}
	return grid.None
}

// ask replaces the newest request if the queue is full. A long drag may report
// one swipe many times, which must not hold up the turn that follows it.
func (st *Steering) ask(r request) {
	i := slices.Index(st.asked[:], request{})
	if i < 0 {
		i = len(st.asked) - 1
	}
	if repeated := r.swipe && i > 0 && st.asked[i-1] == r; !repeated {
		st.asked[i] = r
	}
}

// removeAt closes the gap in a list that is padded with zero values.
func removeAt[T grid.Direction | request](list []T, i int) {
	copy(list[i:], list[i+1:])
	clear(list[len(list)-1:])
}
