package yutgame

import (
	"slices"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/record"
	"madang/gamecore/yutnori"
)

// Practice returns a game that starts from a position, under its rules, and counts for nothing.
// The sides and the sticks are those of options. If that has another number of sides, a person
// takes the side in turn against Master. Sides that have finished are left out, as a position
// does not tell in which order they did.
func Practice(p yutnori.Position, options yutnori.Options, seed uint64) (*yutnori.Record, error) {
	sides := afresh(options).Sides
	if len(sides) != int(p.Sides) {
		sides = slices.Repeat([]yutnori.Side{{Computer: yutnori.Master}}, int(p.Sides))
		sides[p.Seat] = yutnori.Side{}
	}
	own := yutnori.Options{Rules: p.Rules, RealSticks: options.RealSticks, From: yutvalue.ContestIn(&p).String()}
	own.Sides = StillPlaying(sides, p)
	game, err := record.New[yutnori.Options, yutnori.State, yutnori.Move](own, seed)
	if err != nil {
		return nil, err
	}
	game.Practice = true
	return game, nil
}

// StillPlaying leaves out the sides that have finished in a position, as Practice does.
func StillPlaying(sides []yutnori.Side, p yutnori.Position) (left []yutnori.Side) {
	for seat, side := range sides {
		if !p.HasFinished(uint8(seat)) {
			left = append(left, side)
		}
	}
	return left
}
