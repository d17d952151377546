package yutnori

// Effect is something that a move does beside moving. Rooms and message keys use its text.
type Effect string

// What a move does to pieces, and the marks that it may land on.
const (
	Catches  Effect = "catch"
	Stacks   Effect = "stack"
	Finishes Effect = "finish"

	OnPit     Effect = "pit"
	OnTwin    Effect = "twin"
	OnJump    Effect = "jump"
	OnMission Effect = "mission"
)

// MarkAt returns a station's mark, a mission included, or nothing.
func (o Options) MarkAt(station Station) Effect {
	if _, found := o.MissionAt(station); found {
		return OnMission
	}
	return Effect(markNames[o.Rules.MarkAt(station).Kind])
}

// Outcome is all that a move does, for whoever shows or tells it.
type Outcome struct {
	Move
	Seat uint8
	// Path is the stations visited, with the end of a jump, and End is where the pieces come to rest.
	Path []Station
	End  Station
	// Effect is what happens to pieces on End, and Mark the mark that acts on To. Either may be empty.
	Effect, Mark Effect
	// Moved counts the pieces that move, and Caught those of Rival that they send back.
	Moved, Caught int
	Rival         uint8
	// Again tells that the same side throws next.
	Again bool
	// Wasted tells that a throw came to nothing: this nak, or else a back-do that could not be spent.
	Wasted bool
}

// Outcome says what a legal move does. An opening throw, or a move by the host, does none of it.
func (s State) Outcome(move Move, missions []Mission) Outcome {
	if s.InOpening() {
		return Outcome{Move: move, Seat: s.Seat}
	}
	return s.Position.Outcome(move, missions)
}

// Outcome says what a legal move does, on a board with some missions.
func (p Position) Outcome(move Move, missions []Mission) Outcome {
	o := Outcome{Move: move, Seat: p.Seat}
	after, err := p.Apply(move)
	if err != nil || move.ByHost() {
		return o
	}
	o.Again = after.Seat == p.Seat && after.Phase == Throwing
	o.Wasted = move.Throw == Nak || p.backDosAfter(move) > 0 && after.Seat != p.Seat && !after.HasFinished(p.Seat)
	if move.IsThrow() {
		return o
	}
	landing := p.Landing(move)
	o.Path, o.End = p.Route(move), landing.End
	o.Moved, o.Caught, o.Rival = landing.Moved, landing.Caught, landing.CaughtSeat
	o.Mark = Effect(markNames[landing.Mark.Kind])
	if _, found := (Options{Missions: missions}).MissionAt(move.To); found {
		o.Mark = OnMission
	}
	if o.Mark == OnJump {
		o.Path = append(o.Path, o.End)
	}
	switch {
	case o.End == Finished:
		o.Effect = Finishes
	case landing.Caught > 0:
		o.Effect = Catches
	case landing.Stacked > 0:
		o.Effect = Stacks
	}
	return o
}

func (p *Position) backDosAfter(move Move) int {
	banked := int(p.Bank[BackDo])
	switch {
	case move.Throw != BackDo:
		return banked
	case move.IsThrow():
		return banked + 1
	}
	return banked - 1
}
