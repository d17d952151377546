package main

import (
	"math/rand/v2"

	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// player chooses a move.
type player func(p yutnori.Position, random *rand.Rand) yutnori.Move

func playerNamed(name string) (player, error) {
	if name == "deeper" {
		return func(p yutnori.Position, _ *rand.Rand) yutnori.Move {
			if moves := p.AppendMoves(nil); len(moves) == 1 {
				return moves[0]
			}
			return searchDeeper(&p).Move
		}, nil
	}
	level, err := yutnori.ParseLevel(name)
	return func(p yutnori.Position, random *rand.Rand) yutnori.Move {
		return opponent.Choose(level, p, random)
	}, err
}

// searchDeeper looks one throw further than Master, with the budget to get there.
func searchDeeper(p *yutnori.Position) yutsearch.Result {
	effort := yutsearch.Full()
	effort.Depth++
	effort.Budget *= 20
	return yutsearch.Shipped(p).Search(p, effort)
}
