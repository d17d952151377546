package roomrules

import (
	"fmt"

	"madang/gamecore/room"
	"madang/gamecore/yutnori"
)

func (rules) Draw(game *yutnori.Record) room.Picture {
	state := game.State()
	picture := room.Picture{Position: state.Position.String(), Bank: names(state.Bank.Throws()), Opening: state.InOpening()}
	for seat := range state.Sides {
		var places []string
		for _, piece := range state.Side(seat) {
			places = append(places, piece.At.String())
		}
		picture.Pieces = append(picture.Pieces, places)
	}
	if state.Over() {
		winner := int(state.Seat)
		picture.Winner, picture.Places = &winner, []int{winner}
	}
	return picture
}

func (rules) Describe(_ yutnori.Options, before yutnori.State, move yutnori.Move) room.Step {
	after, _ := before.Apply(move) // the move is legal
	step := room.Step{Kind: "throw", Throw: move.Throw.String()}
	step.Again = !before.InOpening() && after.Seat == before.Seat && after.Phase == yutnori.Throwing
	if move.IsThrow() {
		step.Passed = !before.InOpening() && (after.Seat != before.Seat || move.Throw == yutnori.Nak)
		return step
	}
	step.Kind, step.From, step.To, step.Route = "move", move.From.String(), move.To.String(), names(before.Route(move))
	step.Count = 1
	if move.From != yutnori.Waiting {
		step.Count = before.Count(before.Seat, move.From)
	}
	switch occupant, count := before.Occupant(move.To); {
	case move.To == yutnori.Finished:
		step.Effect = "finish"
	case count > 0 && occupant == before.Seat:
		step.Effect = "stack"
	case count > 0:
		step.Effect, step.Caught = "catch", count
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
