package yutvalue

import (
	"madang/gamecore/internal/neural"
	"madang/gamecore/yutnori"
)

// Chances are the sides' chances of winning, by seat.
type Chances [yutnori.MaxSides]float32

// Normalised returns the chances scaled to add up to 1, which rounding keeps them from quite doing.
func (c Chances) Normalised() (scaled [yutnori.MaxSides]float64) {
	total := 0.0
	for _, chance := range c {
		total += float64(chance)
	}
	for seat, chance := range c {
		scaled[seat] = float64(chance) / total
	}
	return scaled
}

// doubt keeps an estimate short of certainty, so that a win in hand beats it.
const doubt = 1e-5

// Judge values positions of one Kind, on one goroutine.
type Judge struct {
	Tablebase
	pass   *neural.Pass
	inputs []neural.Input
}

// NewJudge returns a judge that goes by a tablebase and by a network for that kind.
func NewJudge(tablebase Tablebase, network *neural.Network) *Judge {
	return &Judge{Tablebase: tablebase, pass: network.NewPass()}
}

// Estimate returns the network's chances in a position in which a throw is owed.
func (j *Judge) Estimate(p *yutnori.Position) (chances Chances) {
	j.inputs = AppendInputs(j.inputs[:0], p)
	for turn, chance := range j.pass.Run(j.inputs) {
		chances[SeatAfter(p, uint8(turn))] = (1-doubt)*chance + doubt/float32(p.Sides)
	}
	return chances
}
