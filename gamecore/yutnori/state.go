package yutnori

import "errors"

// State is a position, with the opening throws and the counts that a game of people needs.
type State struct {
	Position
	// Throws counts the throws so far, which numbers the next one for Cast.
	Throws int
	// Turns counts each side's finished turns, which tells whose go it is in a team.
	Turns [MaxSides]int
	// Refereed tells that the referee has had a hand in the game.
	Refereed bool

	realSticks bool
	opening    opening
	timing     timing
	// order holds the seats of the placed sides that have finished, the first first.
	order  [MaxSides]uint8
	placed uint8
}

// opening is the contest for the start: each side throws once, and sides that
// tie for the highest throw go again.
type opening struct {
	owed    [MaxSides]bool
	leading [MaxSides]bool
	best    int
}

// InOpening tells whether the sides are still throwing for the start.
func (s State) InOpening() bool { return s.opening.owed != [MaxSides]bool{} }

// Over tells whether play has ended.
func (s State) Over() bool { return s.Phase == Won || s.TimedOut() }

// Apply returns the state after a throw or a move.
func (s State) Apply(move Move) (State, error) {
	switch {
	case s.TimedOut():
		return s, errors.New("the game is over")
	case move == TimeUp:
		return s.callTime()
	case s.InOpening():
		return s.throwForStart(move)
	case move.IsReferee() && !s.realSticks:
		return s, errors.New("only a game with real sticks has a referee")
	}
	next, err := s.Position.Apply(move)
	if err != nil {
		return s, err
	}
	if move.IsThrow() {
		s.Throws++
	}
	endsTurn := next.Seat != s.Seat
	if endsTurn {
		s.Turns[s.Seat]++
	}
	s.Position = next
	s.Refereed = s.Refereed || move.IsReferee()
	s.notePlaces()
	if endsTurn && s.InLastRound() {
		s.judgeRound()
	}
	return s, nil
}

func (s State) throwForStart(move Move) (State, error) {
	if !move.IsThrow() {
		return s, errors.New("an opening throw is owed, not a move")
	}
	if err := s.Rules.checkThrow(move.Throw); err != nil {
		return s, err
	}
	s.Throws++
	o := &s.opening
	rank := s.Rules.openingRank(move.Throw)
	if rank > o.best {
		o.best, o.leading = rank, [MaxSides]bool{}
	}
	o.owed[s.Seat], o.leading[s.Seat] = false, rank == o.best
	roundOver := !s.InOpening()
	if roundOver {
		*o = opening{owed: o.leading}
	}
	for s.Seat = (s.Seat + 1) % s.Sides; !o.owed[s.Seat]; {
		s.Seat = (s.Seat + 1) % s.Sides
	}
	var alone [MaxSides]bool
	alone[s.Seat] = true
	if roundOver && o.owed == alone {
		*o = opening{}
	}
	return s, nil
}

func (r Rules) openingRank(throw Throw) int {
	switch {
	case throw == Nak:
		return 0
	case throw == BackDo && r.NoBackDo:
		throw = Do
	}
	return int(throw) + 1
}

// States returns the state before each move of a game, and after the last.
func States(game *Record) []State {
	state := game.Prefix(0).State()
	states := []State{state}
	for _, move := range game.Moves() {
		state, _ = state.Apply(move) // a record holds only legal moves
		states = append(states, state)
	}
	return states
}
