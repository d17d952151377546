package yutvalue

import "madang/gamecore/yutnori"

// ExactHand is the most throws in hand with which a solved position is worked out exactly.
// The work grows steeply with the hand, and a fuller one takes six yut or mo in a row.
const ExactHand = 6

// certain is the chance of a win that only waits for a throw. It is short of 1, so that a win at once beats it.
const certain = 1 - 1e-7

// Exact tells whether an [Ending] can value p.
func Exact(p *yutnori.Position) bool { return Solved(p) && BankSize(p) <= ExactHand }

// BankSize counts the throws in hand.
func BankSize(p *yutnori.Position) (size int) {
	for _, count := range p.Bank {
		size += int(count)
	}
	return size
}

// Ending follows a solved position's turn to its end, where the tablebase takes over. No run
// of yut and mo is cut short: each ends once the throws in hand are enough to finish.
type Ending struct {
	tablebase Tablebase
	facts     *[Pairs]PairFacts
	odds      [yutnori.Nak + 1]int
	chances   map[moment]float64
	finishes  map[moment]bool
}

// moment is a point within a turn. It is small, since it is hashed very often.
type moment struct {
	mine, theirs Pair
	hand         [yutnori.Nak]uint8
	throwing     bool
}

// NewEnding returns an Ending, for one goroutine. It remembers all that it has worked out.
func (t Tablebase) NewEnding() *Ending {
	return &Ending{t, AllPairFacts(), yutnori.Standard().Odds(), map[moment]float64{}, map[moment]bool{}}
}

// Chances returns the chances in a position that is [Exact].
func (e *Ending) Chances(p *yutnori.Position) (chances Chances) {
	other := 1 - p.Seat
	at := moment{mine: PairOf(p.Side(p.Seat)), theirs: PairOf(p.Side(other)), throwing: p.Phase == yutnori.Throwing}
	for throw, count := range p.Bank {
		at.hand[throw] = uint8(count)
	}
	chance := e.chance(at)
	chances[p.Seat] = float32(chance)
	chances[other] = float32(1 - chance)
	return chances
}

// chance is the mover's.
func (e *Ending) chance(at moment) float64 {
	emptyHanded := at.hand == [yutnori.Nak]uint8{}
	switch {
	case e.facts[at.mine].Finished:
		return 1
	case emptyHanded && at.throwing:
		return float64(e.tablebase.chance(at.mine, at.theirs))
	case emptyHanded:
		return e.afterPassing(at)
	}
	chance, known := e.chances[at]
	switch {
	case known:
		return chance
	case at.throwing:
		chance = e.byThrowing(at)
	default:
		chance = e.bySpending(at)
	}
	e.chances[at] = chance
	return chance
}

func (e *Ending) afterPassing(at moment) float64 {
	return 1 - float64(e.tablebase.chance(at.theirs, at.mine))
}

func (e *Ending) byThrowing(at moment) (mean float64) {
	if e.canFinish(moment{mine: at.mine, hand: at.hand}) {
		return certain
	}
	for throw := range yutnori.Nak {
		next := at
		next.hand[throw]++
		next.throwing = throw.EarnsThrow()
		mean += float64(e.odds[throw]) / yutnori.OddsTotal * e.chance(next)
	}
	return min(mean, certain)
}

func (e *Ending) bySpending(at moment) float64 {
	const stuck = -1.0
	best := stuck
	for throw, count := range at.hand {
		if count == 0 {
			continue
		}
		for _, step := range e.facts[at.mine].Steps[throw] {
			best = max(best, e.chance(e.after(at, throw, step)))
			if best == 1 {
				return best
			}
		}
	}
	if best == stuck {
		return e.afterPassing(at)
	}
	return best
}

func (e *Ending) after(at moment, throw int, step PairStep) moment {
	at.hand[throw]--
	at.mine = step.Next
	for _, loss := range e.facts[at.theirs].Losses {
		if loss.At == step.To {
			at.theirs = loss.Left
			at.throwing = true
		}
	}
	return at
}

// canFinish tells whether the throws in hand are enough. The other side cannot hinder that: a catch only adds a throw.
func (e *Ending) canFinish(at moment) bool {
	if e.facts[at.mine].Finished {
		return true
	}
	can, known := e.finishes[at]
	if known {
		return can
	}
	for throw, count := range at.hand {
		for _, step := range e.facts[at.mine].Steps[throw] {
			if count > 0 && !can {
				next := moment{mine: step.Next, hand: at.hand}
				next.hand[throw]--
				can = e.canFinish(next)
			}
		}
	}
	e.finishes[at] = can
	return can
}
