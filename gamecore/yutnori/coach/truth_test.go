package coach_test

import (
	"math"
	"slices"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/opponent"
)

func didCatch(a act) bool  { return a.caught > 0 }
func didFinish(a act) bool { return a.finished }
func didStack(a act) bool  { return a.stacked }
func didFall(a act) bool   { return a.fell }
func wentShort(a act) bool { return a.short }

// confirms tells whether a reason is true of the line, in both of its wordings.
func (w witness) confirms(reason coach.Reason) bool {
	first, later := w.acts[0], w.acts[1:]
	stays := !slices.ContainsFunc(later, func(a act) bool { return a.From == first.rest })
	goesOnTo := func(did func(act) bool) bool {
		at := first.rest
		for _, a := range later {
			if a.From == at || a.rest == at {
				if did(a) {
					return at.OnBoard()
				}
				at = a.rest
			}
		}
		return false
	}
	switch reason {
	case coach.Only:
		return len(w.start.AppendMoves(nil)) == 1
	case coach.Catch:
		return didCatch(first)
	case coach.LeadsToCatch:
		return !didCatch(first) && slices.ContainsFunc(later, didCatch)
	case coach.Finish:
		return first.finished
	case coach.Twin:
		return first.twinned
	case coach.Jump:
		return first.rest.OnBoard() && stepsHome(first.rest) < stepsHome(first.To)
	case coach.Stack:
		return first.stacked
	case coach.Pit:
		return first.fell && first.From == yutnori.Waiting && !slices.ContainsFunc(later, didFall)
	case coach.AvoidPit:
		return !slices.ContainsFunc(w.acts, didFall) && w.couldFall()
	case coach.Shortcut:
		return first.short
	case coach.Fork:
		return isFork(first.rest) && stays && w.end.Count(w.start.Seat, first.rest) > 0
	case coach.LeadsToFinish:
		return goesOnTo(didFinish)
	case coach.LeadsToStack:
		return goesOnTo(didStack)
	case coach.LeadsToShortcut:
		return goesOnTo(wentShort)
	case coach.Enter:
		return first.From == yutnori.Waiting && first.rest.OnBoard()
	case coach.Escape:
		return stays && w.isSafest() && highest(risksIn(w.t, w.end, w.start.Seat)) == 0
	case coach.Safer:
		return stays && w.isSafest()
	}
	return reason == coach.NoReason
}

func (w witness) couldFall() bool {
	return slices.ContainsFunc(w.start.AppendMoves(nil), func(move yutnori.Move) bool {
		return move.Throw == w.acts[0].Throw && watch(w.t, w.start, []yutnori.Move{move}).acts[0].fell
	})
}

// isSafest tells whether the moved piece and the side are safer than they were, and no other line is safer still.
func (w witness) isSafest() bool {
	me, first := w.start.Seat, w.acts[0]
	was, now := risksIn(w.t, w.start, me), risksIn(w.t, w.end, me)
	for end := range endsOf(w.t, w.start, map[yutnori.Position]bool{}) {
		if highest(risksIn(w.t, end, me)) < highest(now)-1e-6 {
			return false
		}
	}
	return now[first.rest] < was[first.From]-.01 && highest(now) < highest(was)-.01
}

func same(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

// about is for figures in throws, which are shown to a tenth.
func about(a, b float64) bool { return math.Abs(a-b) < .01 }

// differ tells whether a difference is true of two lines, whose chances are shown as given.
func differ(d coach.Difference, worse, better witness, worseChance, betterChance float64) bool {
	t, me := worse.t, worse.start.Seat
	counted := int(d.Worse) == worse.caught() && int(d.Better) == better.caught() && d.Better > d.Worse
	slower := about(d.Worse, toGo(t, worse.end, me)) && about(d.Better, toGo(t, better.end, me)) &&
		d.Worse > d.Better+.1 && worse.end.Bank == yutnori.Bank{} && better.end.Bank == yutnori.Bank{}
	unstacked := !slices.ContainsFunc(worse.acts, didStack)
	lower := d.Worse == worseChance && d.Better == betterChance && d.Worse < d.Better
	warns := d.Early == (worse.throwsAgain() || better.throwsAgain())
	switch d.Aspect {
	case coach.Finishes:
		return better.end.HasFinished(me) && !worse.end.HasFinished(me) && warns
	case coach.Misses:
		return counted && d.Worse == 0 && didCatch(better.acts[0])
	case coach.MissesLater:
		return counted && d.Worse == 0 && !didCatch(better.acts[0])
	case coach.Catches:
		return counted && d.Worse > 0
	case coach.SetsBack:
		return about(d.Worse, worse.dealt()) && about(d.Better, better.dealt()) &&
			d.Worse > .05 && d.Better > d.Worse+.1
	case coach.Exposes:
		return warns && d.Worse > d.Better+.01 && worse.leaves(d.Pieces, d.Worse) &&
			same(d.Better, highest(risksIn(t, better.end, me)))
	case coach.ExposesTop:
		return warns && d.Worse > d.Better+.01 && worse.leavesInFront(d.Worse) && better.leavesInFront(d.Better)
	case coach.Hastens:
		return slower
	case coach.Stacks:
		return slower && unstacked && better.acts[0].stacked
	case coach.StacksLater:
		return slower && unstacked && slices.ContainsFunc(better.acts[1:], didStack)
	case coach.Threatens:
		return warns && d.Better > d.Worse+.01 && threatens(d, worse, better)
	case coach.Explained:
		return lower && d.Reason != coach.NoReason && better.confirms(d.Reason)
	case coach.Overall:
		return lower
	}
	return d == coach.Difference{}
}

func (w witness) leaves(pieces int, risk float64) bool {
	for at, found := range risksIn(w.t, w.end, w.start.Seat) {
		if w.end.Count(w.start.Seat, at) == pieces && same(found, risk) {
			return true
		}
	}
	return false
}

func (w witness) leavesInFront(risk float64) bool {
	risks := risksIn(w.t, w.end, w.start.Seat)
	fewest := math.MaxInt
	for at := range risks {
		fewest = min(fewest, stepsHome(at))
	}
	for at, found := range risks {
		if stepsHome(at) == fewest && same(found, risk) {
			return true
		}
	}
	return len(risks) == 0 && risk == 0
}

func threatens(d coach.Difference, worse, better witness) bool {
	t, me := worse.t, worse.start.Seat
	for at := range yutnori.Finished {
		owner, count := better.end.Occupant(at)
		if owner != me && count == d.Pieces && worse.end.Count(owner, at) == count &&
			same(d.Worse, hit(t, worse.end, me, at)) && same(d.Better, hit(t, better.end, me, at)) {
			return true
		}
	}
	return false
}

// wonBy tells whether a cause is true of a game. It adds up for itself what each choice did for the winner.
func wonBy(cause coach.Cause, game *yutnori.Record, review coach.Review) bool {
	states, winner := yutnori.States(game), game.State().Winner()
	var chosen float64
	var winnerErred, rivalErred bool
	for i, step := range review.Steps {
		if step.Lost == 0 || states[i].Decided() {
			continue
		}
		best, _ := states[i].Position.Apply(step.Better.Move) // the review's own tests hold that it is legal
		if best.HasFinished(states[i].Seat) {
			best = yutnori.Position{Rules: best.Rules, Sides: best.Sides, Seat: states[i].Seat, Phase: yutnori.Won}
		}
		chosen += step.After.Side[winner] - opponent.Value(best).Side[winner]
		winnerErred = winnerErred || step.Lost >= .04 && states[i].Seat == winner
		rivalErred = rivalErred || step.Lost >= .04 && states[i].Seat != winner
	}
	thrown := 1 - review.Start.Side[winner] - chosen
	switch cause {
	case coach.ByLuck:
		return thrown > 0 && thrown >= chosen
	case coach.BySkill:
		return chosen > max(0, thrown) && !winnerErred
	case coach.ByRival, coach.ByRivals:
		return chosen > max(0, thrown) && rivalErred && (cause == coach.ByRival) == (states[0].Sides == 2)
	}
	return cause == coach.NoCause
}
