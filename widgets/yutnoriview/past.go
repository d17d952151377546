package yutnoriview

import (
	"slices"

	"madang/gamecore/yutnori"
)

// snapshotAtRest reads from a record all that its screen says of what has happened, so that
// a game looks the same after a restart as before it.
func snapshotAtRest(live *yutnori.Record) snapshot {
	states, moves := statesOf(live), live.Moves()
	last := len(moves) - 1

	s := snapshotOf(live.Options(), live.State())
	s.moves, s.canUndo = len(moves), lastChoice(live, states) >= 0
	for i, move := range slices.Backward(moves) {
		if move.IsThrow() {
			s.sticks, s.fall = move.Throw, i
			break
		}
	}
	if last >= 0 && !states[last].InOpening() {
		before := states[last]
		s.again = before.Seat == s.state.Seat
		s.passed = passOf(before, moves[last], s.state)
		if !moves[last].IsThrow() && s.options.Sides[before.Seat].Computer != yutnori.Person && !s.state.Over() {
			trail := wayOf(before.Position, moves[last])
			s.trail = &trail
		}
	}
	for i := max(0, len(moves)-len(s.options.Sides)); i <= last && states[last].InOpening(); i++ {
		s.openers = append(s.openers, seatThrow{states[i].Seat, moves[i].Throw})
	}
	if s.awaits(yutnori.Moving) {
		s.offer()
	}
	return s
}

// passOf tells whether a move ended the throwing with nak, or a turn with a back-do unspent.
func passOf(before yutnori.State, move yutnori.Move, after yutnori.State) *seatThrow {
	if move.Throw == yutnori.Nak {
		return &seatThrow{before.Seat, yutnori.Nak}
	}
	left := int(before.Bank[yutnori.BackDo])
	if move.Throw == yutnori.BackDo && move.IsThrow() {
		left++
	} else if move.Throw == yutnori.BackDo {
		left--
	}
	if left > 0 && after.Seat != before.Seat {
		return &seatThrow{before.Seat, yutnori.BackDo}
	}
	return nil
}

// lastChoice returns the number of moves before a person's last choice, or less
// than zero. With real sticks, entering a throw is a choice too.
func lastChoice(live *yutnori.Record, states []yutnori.State) int {
	options := live.Options()
	for i, move := range slices.Backward(live.Moves()) {
		if options.Sides[states[i].Seat].Computer == yutnori.Person && (!move.IsThrow() || options.RealSticks) {
			return i
		}
	}
	return -1
}

// statesOf returns the state before each move of a game, and after the last.
func statesOf(played *yutnori.Record) []yutnori.State {
	replay := played.Prefix(0)
	states := []yutnori.State{replay.State()}
	for _, move := range played.Moves() {
		_ = replay.Play(move) // a record holds only legal moves
		states = append(states, replay.State())
	}
	return states
}
