package roomrules

import (
	"fmt"

	"madang/gamecore/room"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
)

func (rules) Draw(game *yutnori.Record) room.Picture {
	state := game.State()
	picture := room.Picture{Position: state.String(), Bank: names(state.Bank.Throws()), Opening: state.InOpening()}
	for seat := range state.Sides {
		var places []string
		for _, piece := range state.Side(seat) {
			places = append(places, piece.At.String())
		}
		picture.Pieces = append(picture.Pieces, places)
	}
	for station := range yutnori.Finished {
		if mark := markAt(game.Options(), station); mark != nil {
			picture.Marks = append(picture.Marks, *mark)
		}
	}
	for _, seat := range state.Places() {
		picture.Places = append(picture.Places, int(seat))
	}
	if state.Decided() {
		winner := int(state.Winner())
		picture.Winner = &winner
	}
	score := flow.Score(game)
	picture.Score, picture.BestOf = score[:state.Sides], game.Options().Series.BestOf
	_, picture.Champion = flow.Champion(game)
	return picture
}

var markKinds = map[yutnori.MarkKind]string{yutnori.Pit: "pit", yutnori.Twin: "twin", yutnori.Jump: "jump"}

// markAt returns nil for a plain station.
func markAt(options yutnori.Options, station yutnori.Station) *room.Mark {
	if mission, found := options.MissionAt(station); found {
		return &room.Mark{At: station.String(), Kind: "mission", Text: mission.Text, Ready: mission.Ready}
	}
	switch mark := options.Rules.MarkAt(station); mark.Kind {
	case yutnori.Unmarked:
		return nil
	case yutnori.Jump:
		return &room.Mark{At: station.String(), Kind: markKinds[mark.Kind], To: mark.To.String()}
	default:
		return &room.Mark{At: station.String(), Kind: markKinds[mark.Kind]}
	}
}

func (r rules) Describe(options yutnori.Options, before yutnori.State, move yutnori.Move) room.Step {
	if r.IsTableMove(move) {
		return room.Step{Kind: "referee"}
	}
	after, _ := before.Apply(move) // the move is legal
	step := room.Step{Kind: "throw", Throw: move.Throw.String()}
	step.Again = !before.InOpening() && after.Seat == before.Seat && after.Phase == yutnori.Throwing
	if move.IsThrow() {
		step.Passed = !before.InOpening() && (after.Seat != before.Seat || move.Throw == yutnori.Nak)
		return step
	}
	landing := before.Landing(move)
	step.Kind, step.From, step.To, step.Route = "move", move.From.String(), move.To.String(), names(before.Route(move))
	step.Count, step.Caught = landing.Moved, landing.Caught
	if options.Rules.MarkAt(move.To).Kind != yutnori.Twin || landing.Joined {
		step.Mark = markAt(options, move.To)
	}
	switch {
	case landing.End == yutnori.Finished:
		step.Effect = "finish"
	case landing.Caught > 0:
		step.Effect = "catch"
	case landing.Stacked > 0:
		step.Effect = "stack"
	}
	return step
}

func names[T fmt.Stringer](items []T) []string {
	var texts []string
	for _, item := range items {
		texts = append(texts, item.String())
	}
	return texts
}
