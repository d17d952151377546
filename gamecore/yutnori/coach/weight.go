package coach

import (
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// weight is an outlook counted in throws, so that unlike aspects can be compared.
type weight struct {
	// toGo is what the mover still needs, dealt what its catches cost the rivals, and feared what it stands to lose.
	toGo, dealt, feared float64
	// setbacks holds what the catch of the pile on each station would cost its side.
	setbacks [yutnori.Finished]float64
	// dearest is the mover's pile with most to lose, and top the one nearest home.
	dearest, top Risk
	highestRisk  float64
	highestStack int
}

func weigh(o Outlook) weight {
	mover, race := o.Start.Seat, yutvalue.NewRace(o.Start.Rules)
	w := weight{toGo: race.Throws(o.End.Side(mover), yutnori.Bank{})}
	if o.throwsAgain() {
		w.toGo = race.Throws(o.End.Side(mover), o.End.Bank)
	}
	var toGoFrom [yutnori.Finished]float64
	for seat := range o.Start.Sides {
		if seat != mover {
			w.dealt += race.Throws(o.End.Side(seat), yutnori.Bank{}) - race.Throws(o.Start.Side(seat), yutnori.Bank{})
		}
		for _, piece := range o.End.Side(seat) {
			if piece.At.OnBoard() {
				w.setbacks[piece.At] = race.Setback(piece, o.End.Count(seat, piece.At))
				toGoFrom[piece.At] = race.Throws([]yutnori.Piece{piece}, yutnori.Bank{})
			}
		}
	}
	for i, risk := range o.Risks {
		if w.loss(risk) > w.loss(w.dearest) {
			w.dearest = risk
		}
		if i == 0 || toGoFrom[risk.At] < toGoFrom[w.top.At] {
			w.top = risk
		}
		w.feared += w.loss(risk)
		w.highestRisk = max(w.highestRisk, risk.Chance)
		w.highestStack = max(w.highestStack, risk.Pieces)
	}
	return w
}

// loss is what a risk costs on average.
func (w *weight) loss(risk Risk) float64 { return risk.Chance * w.setbacks[risk.At] }
