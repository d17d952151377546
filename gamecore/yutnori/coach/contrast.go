package coach

import (
	"slices"

	"madang/gamecore/internal/yutvalue"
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
	Stacks     Aspect = "stacks"      // as Hastens, where the better has the higher stack
	Hastens    Aspect = "hastens"     // the throws that the side needs to finish, on average and undisturbed
	Threatens  Aspect = "threatens"   // the threat to a rival pile of Pieces
	Overall    Aspect = "overall"     // the Chance
)

// Difference is the weightiest thing that a choice lacks beside a better one.
type Difference struct {
	Aspect        Aspect
	Worse, Better float64
	Pieces        int
	// Reason, for Overall, is what speaks for the first move that only the better has.
	Reason Reason
	// Early tells that the risks are counted before an extra throw, which one or both have earned.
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
	found := Difference{Aspect: Overall, Worse: worse.Chance, Better: better.Chance}
	found.Reason = partingReason(worse, better)
	most := 0.0
	for _, compare := range []func(worse, better *Outlook) (Difference, float64){byCatch, byRisk, byPace, byThreat} {
		if difference, throws := compare(&worse, &better); throws > most {
			found, most = difference, throws
		}
	}
	return found
}

func partingReason(worse, better Outlook) Reason {
	p := better.Start
	for _, move := range better.Line {
		if !slices.Contains(worse.Line, move) {
			return reasonFor(&p, move)
		}
		p = yutvalue.After(&p, move)
	}
	return Advance
}

func byCatch(worse, better *Outlook) (Difference, float64) {
	w, b := worse.weight.dealt, better.weight.dealt
	switch {
	case better.Caught > worse.Caught:
		gain := b - w + 1 // and another throw
		return Difference{Aspect: Catches, Worse: float64(worse.Caught), Better: float64(better.Caught)}, gain
	case b-w >= clearThrows && worse.Caught > 0:
		return Difference{Aspect: SetsBack, Worse: w, Better: b}, b - w
	}
	return Difference{}, 0
}

func byRisk(worse, better *Outlook) (Difference, float64) {
	w, b := &worse.weight, &better.weight
	var d Difference
	switch {
	case w.dearest.Chance-b.highestRisk >= clearRisk:
		d = Difference{Aspect: Exposes, Worse: w.dearest.Chance, Better: b.highestRisk, Pieces: w.dearest.Pieces}
	case w.top.Chance-b.top.Chance >= clearRisk:
		d = Difference{Aspect: ExposesTop, Worse: w.top.Chance, Better: b.top.Chance}
	default:
		return Difference{}, 0
	}
	d.Early = worse.throwsAgain() || better.throwsAgain()
	gain := w.feared - b.feared
	if d.Early { // the throw will likely move what is at risk
		gain /= 2
	}
	return d, gain
}

func byPace(worse, better *Outlook) (Difference, float64) {
	w, b := &worse.weight, &better.weight
	d := Difference{Aspect: Hastens, Worse: w.toGo, Better: b.toGo}
	if b.highestStack > max(w.highestStack, 1) {
		d.Aspect = Stacks
	}
	if d.Worse-d.Better < clearThrows {
		return Difference{}, 0
	}
	return d, d.Worse - d.Better
}

// byThreat counts a part of a threat, since the rival moves first.
func byThreat(worse, better *Outlook) (found Difference, most float64) {
	const part = 0.25
	for _, b := range better.Threats {
		for _, w := range worse.Threats {
			gain := part * (better.weight.loss(b) - worse.weight.loss(w))
			if w.At == b.At && b.Chance-w.Chance >= clearRisk && gain > most {
				found, most = Difference{Aspect: Threatens, Worse: w.Chance, Better: b.Chance, Pieces: b.Pieces}, gain
			}
		}
	}
	return found, most
}
