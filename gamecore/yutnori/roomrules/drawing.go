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

func names[T fmt.Stringer](items []T) []string {
	var texts []string
	for _, item := range items {
		texts = append(texts, item.String())
	}
	return texts
}

// markAt returns nil for a plain station.
func markAt(options yutnori.Options, station yutnori.Station) *room.Mark {
	kind := options.MarkAt(station)
	if kind == "" {
		return nil
	}
	mission, _ := options.MissionAt(station)
	mark := &room.Mark{At: station.String(), Kind: string(kind), Text: mission.Text, Ready: mission.Ready}
	if kind == yutnori.OnJump {
		mark.To = options.Rules.MarkAt(station).To.String()
	}
	return mark
}

func (rules) Describe(options yutnori.Options, before yutnori.State, move yutnori.Move) room.Step {
	if move.ByHost() {
		return room.Step{Kind: "referee"}
	}
	did := before.Outcome(move, options.Missions)
	step := room.Step{Kind: "throw", Throw: move.Throw.String(), Again: did.Again}
	if move.IsThrow() {
		step.Passed = did.Wasted
		return step
	}
	step.Kind, step.From, step.To, step.Route = "move", move.From.String(), move.To.String(), names(did.Path)
	step.Count, step.Caught, step.Effect = did.Moved, did.Caught, string(did.Effect)
	if did.Mark != "" {
		step.Mark = markAt(options, move.To)
	}
	if did.Mark == yutnori.OnJump { // the mark has the jump's end
		step.Route = step.Route[:len(step.Route)-1]
	}
	return step
}
