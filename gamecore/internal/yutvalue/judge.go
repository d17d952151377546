package yutvalue

import (
	"madang/gamecore/internal/neural"
	"madang/gamecore/yutnori"
)

// doubt keeps an estimate short of certainty, so that a win in hand beats it.
const doubt = 1e-5

// Judge values positions of one Kind, on one goroutine.
type Judge struct {
	Table
	pass   *neural.Pass
	inputs []neural.Input
}

// NewJudge returns a judge that goes by a table and by a network for that kind.
func NewJudge(table Table, network *neural.Network) *Judge {
	return &Judge{Table: table, pass: network.NewPass()}
}

// Estimate returns the network's chances in a position in which a throw is owed.
func (j *Judge) Estimate(p *yutnori.Position) (chances Chances) {
	j.inputs = AppendInputs(j.inputs[:0], p)
	for turn, chance := range j.pass.Run(j.inputs) {
		chances[SeatAfter(p, uint8(turn))] = (1-doubt)*chance + doubt/float32(p.Sides)
	}
	return chances
}
