package coach

import (
	"slices"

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
	// topIsPlain tells that top is also the fewest steps from home, so that anyone would call it the front piece.
	topIsPlain bool
}

func weigh(o Outlook) weight {
	mover, race := o.Start.Seat, yutvalue.NewRace(o.Start.Rules)
	w := weight{toGo: race.Throws(o.End.Side(mover))}
	var toGoFrom [yutnori.Finished]float64
	for seat := range o.Start.Sides {
		if seat != mover {
			w.dealt += race.Throws(o.End.Side(seat)) - race.Throws(o.Start.Side(seat))
		}
		for _, piece := range o.End.Side(seat) {
			if piece.At.OnBoard() {
				w.setbacks[piece.At] = race.Setback(piece, o.End.Count(seat, piece.At))
				toGoFrom[piece.At] = race.Throws([]yutnori.Piece{piece})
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
	}
	w.highestRisk = highestOf(o.Risks)
	w.topIsPlain = !slices.ContainsFunc(o.Risks, func(r Risk) bool { return stepsFrom(r.At) < stepsFrom(w.top.At) })
	return w
}

// loss is what a risk costs on average.
func (w *weight) loss(risk Risk) float64 { return risk.Chance * w.setbacks[risk.At] }
