package coach

import "madang/gamecore/yutnori"

// Aspect is a way in which one choice is better than another.
type Aspect string

// The aspects, with what a Difference's figures are.
const (
	NoAspect    Aspect = ""             // nothing that shows
	Finishes    Aspect = "finishes"     // only the better brings the last piece home
	Misses      Aspect = "misses"       // the pieces caught, where only the better catches, with its first move
	MissesLater Aspect = "misses-later" // the same, with a later move
	Catches     Aspect = "catches"      // the pieces caught, where both catch
	SetsBack    Aspect = "sets-back"    // the throws that the catches cost the rivals
	Exposes     Aspect = "exposes"      // the risk to a pile of Pieces, and the better's highest risk
	ExposesTop  Aspect = "exposes-top"  // the risk to the pile that is nearest home
	Hastens     Aspect = "hastens"      // the throws that the side needs to finish, on average and undisturbed
	Stacks      Aspect = "stacks"       // as Hastens, where only the better stacks, with its first move
	StacksLater Aspect = "stacks-later" // the same, with a later move
	Threatens   Aspect = "threatens"    // the threat to a rival pile of Pieces
	Explained   Aspect = "explained"    // the Chance, with a Reason
	Overall     Aspect = "overall"      // the Chance alone
)

// Aspects lists those that have something to say.
func Aspects() []Aspect {
	return []Aspect{
		Finishes, Misses, MissesLater, Catches, SetsBack, Exposes, ExposesTop,
		Hastens, Stacks, StacksLater, Threatens, Explained, Overall,
	}
}

// Difference is the weightiest thing that a choice lacks beside a better one.
type Difference struct {
	Aspect        Aspect
	Worse, Better float64
	Pieces        int
	// Reason, for Explained, speaks for the better, and is not what the worse does too.
	Reason Reason
	// Early tells that a finish, a risk or a threat is counted before an extra throw, which one or both earn.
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
		return Difference{Aspect: Finishes, Early: worse.throwsAgain()}
	}
	found := byChance(&worse, &better)
	most := 0.0
	for _, compare := range []func(worse, better *Outlook) (Difference, float64){byCatch, byRisk, byPace, byThreat} {
		if difference, throws := compare(&worse, &better); throws > most {
			found, most = difference, throws
		}
	}
	return found
}

func byChance(worse, better *Outlook) Difference {
	if IsBest(better.Chance - worse.Chance) {
		return Difference{}
	}
	d := Difference{Aspect: Overall, Worse: worse.Chance, Better: better.Chance}
	deed, isDeed := deeds[better.Reason]
	shared := better.Reason == worse.Reason || isDeed && worse.does(deed)
	if better.Reason != NoReason && !shared {
		d.Aspect = Explained
		d.Reason = better.Reason
	}
	return d
}

func byCatch(worse, better *Outlook) (Difference, float64) {
	w, b := worse.weight.dealt, better.weight.dealt
	switch {
	case better.Caught > worse.Caught:
		gain := b - w + 1 // and another throw
		aspect := catchAspect(worse, better)
		return Difference{Aspect: aspect, Worse: float64(worse.Caught), Better: float64(better.Caught)}, gain
	case b-w >= clearThrows && w >= clearThrows:
		return Difference{Aspect: SetsBack, Worse: w, Better: b}, b - w
	}
	return Difference{}, 0
}

func catchAspect(worse, better *Outlook) Aspect {
	switch {
	case worse.Caught > 0:
		return Catches
	case catches(better.outcomes[0]):
		return Misses
	}
	return MissesLater
}

func byRisk(worse, better *Outlook) (Difference, float64) {
	w, b := &worse.weight, &better.weight
	var d Difference
	switch {
	case w.dearest.Chance-b.highestRisk >= clearRisk:
		d = Difference{Aspect: Exposes, Worse: w.dearest.Chance, Better: b.highestRisk, Pieces: w.dearest.Pieces}
	case w.topIsPlain && b.topIsPlain && w.top.Chance-b.top.Chance >= clearRisk:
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

// byPace says nothing while a throw is left in hand, since the figures do not count it.
func byPace(worse, better *Outlook) (Difference, float64) {
	d := Difference{Aspect: Hastens, Worse: worse.weight.toGo, Better: better.weight.toGo}
	switch {
	case d.Worse-d.Better < clearThrows || worse.End.Bank != yutnori.Bank{} || better.End.Bank != yutnori.Bank{}:
		return Difference{}, 0
	case worse.does(stacks):
	case stacks(better.outcomes[0]):
		d.Aspect = Stacks
	case better.does(stacks):
		d.Aspect = StacksLater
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
				found = Difference{Aspect: Threatens, Worse: w.Chance, Better: b.Chance, Pieces: b.Pieces}
				found.Early = worse.throwsAgain() || better.throwsAgain()
				most = gain
			}
		}
	}
	return found, most
}
