package flow

import (
	"slices"

	"madang/gamecore/record"
	"madang/gamecore/yutnori"
)

// Practice returns a game that starts from a position, under its rules, and counts for nothing.
// The sides and the sticks are those of options. If that has another number of sides,
// a person takes the side in turn against Master.
func Practice(p yutnori.Position, options yutnori.Options, seed uint64) (*yutnori.Record, error) {
	own := yutnori.Options{Rules: p.Rules, Sides: afresh(options).Sides, RealSticks: options.RealSticks, From: p.String()}
	if len(own.Sides) != int(p.Sides) {
		own.Sides = slices.Repeat([]yutnori.Side{{Computer: yutnori.Master}}, int(p.Sides))
		own.Sides[p.Seat] = yutnori.Side{}
	}
	game, err := record.New[yutnori.Options, yutnori.State, yutnori.Move](own, seed)
	if err != nil {
		return nil, err
	}
	game.Practice = true
	return game, nil
}
