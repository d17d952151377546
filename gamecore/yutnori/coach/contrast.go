package coach

import (
	"math"
	"slices"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// Aspect is a way in which one choice is better than another.
type Aspect string

// The aspects, with what a Difference's figures are.
const (
	Finishes   Aspect = "finishes"    // only the better brings the last piece home
	Catches    Aspect = "catches"     // the pieces caught
	SetsBack   Aspect = "sets-back"   // the throws that the catches cost the rivals
	Exposes    Aspect = "exposes"     // the risk to a pile of Pieces, and the better's highest risk
	ExposesTop Aspect = "exposes-top" // the risk to the pile that is nearest home
	Stakes     Aspect = "stakes"      // the pieces in the pile that has most to lose
	Stacks     Aspect = "stacks"      // as Hastens, where the better has the higher stack
	Hastens    Aspect = "hastens"     // the throws that the side needs to finish, on average and undisturbed
	Threatens  Aspect = "threatens"   // the Threat
	Overall    Aspect = "overall"     // the Chance
)

// Difference is the weightiest thing that a choice lacks beside a better one.
type Difference struct {
	Aspect        Aspect
	Worse, Better float64
	Pieces        int
	// Early tells that the risks are counted before an extra throw.
	Early bool
}

// The least differences that are worth a sentence.
const (
	clearRisk   = 0.05
	clearThrows = 0.15
)

// Contrast compares two outlooks from one position.
func Contrast(worse, better Outlook) Difference {
	mover := worse.Start.Seat
	if better.End.HasFinished(mover) && !worse.End.HasFinished(mover) {
		return Difference{Aspect: Finishes}
	}
	race := yutvalue.NewRace(worse.Start.Rules)
	w, b := weigh(worse, race), weigh(better, race)
	found, most := Difference{Aspect: Overall, Worse: worse.Chance, Better: better.Chance}, 0.0
	for _, compare := range []func(w, b weighed) (Difference, float64){byCatch, byRisk, byPace, byThreat} {
		if difference, throws := compare(w, b); throws > most {
			found, most = difference, throws
		}
	}
	return found
}

// weighed is an outlook counted in throws, so that unlike aspects can be compared.
type weighed struct {
	Outlook
	// toGo is what the mover still needs, dealt what its catches cost the rivals, and feared what it stands to lose.
	toGo, dealt, feared float64
	// dearest is the pile with most to lose, and top the one nearest home.
	dearest, top Risk
	highestRisk  float64
	highestStack int
}

func weigh(o Outlook, race yutvalue.Race) weighed {
	mover := o.Start.Seat
	w := weighed{Outlook: o, toGo: race.Throws(o.End.Side(mover), yutnori.Bank{})}
	if o.ThrowsAgain() {
		w.toGo = race.Throws(o.End.Side(mover), o.End.Bank)
	}
	for seat := range o.Start.Sides {
		if seat != mover {
			w.dealt += race.Throws(o.End.Side(seat), yutnori.Bank{}) - race.Throws(o.Start.Side(seat), yutnori.Bank{})
		}
	}
	mostFeared, nearest := 0.0, math.Inf(1)
	for _, risk := range o.Risks {
		piece := o.End.Side(mover)[slices.IndexFunc(o.End.Side(mover), func(p yutnori.Piece) bool { return p.At == risk.At })]
		feared := risk.Chance * race.Setback(piece, risk.Pieces)
		if feared > mostFeared {
			mostFeared, w.dearest = feared, risk
		}
		if toGo := race.Throws([]yutnori.Piece{piece}, yutnori.Bank{}); toGo < nearest {
			nearest, w.top = toGo, risk
		}
		w.feared += feared
		w.highestRisk, w.highestStack = max(w.highestRisk, risk.Chance), max(w.highestStack, risk.Pieces)
	}
	return w
}

func byCatch(w, b weighed) (Difference, float64) {
	gain := b.dealt - w.dealt
	switch {
	case b.Caught > w.Caught:
		return Difference{Aspect: Catches, Worse: float64(w.Caught), Better: float64(b.Caught)}, gain + 1 // and another throw
	case gain >= clearThrows && w.Caught > 0:
		return Difference{Aspect: SetsBack, Worse: w.dealt, Better: b.dealt}, gain
	}
	return Difference{}, 0
}

func byRisk(w, b weighed) (Difference, float64) {
	d := Difference{Early: w.ThrowsAgain() || b.ThrowsAgain()}
	switch {
	case w.dearest.Chance-b.highestRisk >= clearRisk:
		d.Aspect, d.Worse, d.Better, d.Pieces = Exposes, w.dearest.Chance, b.highestRisk, w.dearest.Pieces
	case w.top.Chance-b.top.Chance >= clearRisk:
		d.Aspect, d.Worse, d.Better = ExposesTop, w.top.Chance, b.top.Chance
	case w.dearest.Pieces > b.highestStack && b.dearest.Pieces > 0:
		d.Aspect, d.Worse, d.Better = Stakes, float64(w.dearest.Pieces), float64(b.dearest.Pieces)
	default:
		return Difference{}, 0
	}
	if d.Early { // the throw will likely move what is at risk
		return d, (w.feared - b.feared) / 2
	}
	return d, w.feared - b.feared
}

func byPace(w, b weighed) (Difference, float64) {
	d := Difference{Aspect: Hastens, Worse: w.toGo, Better: b.toGo}
	if b.highestStack > w.highestStack && b.highestStack > 1 {
		d.Aspect = Stacks
	}
	if d.Worse-d.Better < clearThrows {
		return Difference{}, 0
	}
	return d, d.Worse - d.Better
}

// byThreat counts a sure threat as one throw, since the rival moves first.
func byThreat(w, b weighed) (Difference, float64) {
	if b.Threat-w.Threat < clearRisk {
		return Difference{}, 0
	}
	return Difference{Aspect: Threatens, Worse: w.Threat, Better: b.Threat}, b.Threat - w.Threat
}
