package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"madang/gamecore/internal/script"
	"madang/gamecore/journey"
)

const (
	// The hands that judge a win have errors from steadiest to shakiest steps,
	// so that a win is still told from a better one when a person would make both.
	steadiest, shakiest = 0.45, 3.5
	// What a step and an input cost, as a share of the hands. They keep a win brisk and plain.
	stepCost, inputCost = 0.0015, 0.003
	// wallBonus outweighs all else: a level that teaches walls shows one that is needed.
	wallBonus = 1
	// heat is the loss of merit that polishing typically accepts at first, to get off a local peak.
	heat = 0.012
)

// judge rates wins of one level.
type judge struct {
	start *position
	style style
	hands []hand
}

// rated is a win with its merit.
type rated struct {
	win
	merit float64
	// cleared counts the hands that cleared the level, up to and including each.
	cleared []int
}

// rehearse plays inputs exactly, and returns those that were used if they win within the style.
func (j judge) rehearse(inputs script.Script) (w win, walls int, ok bool) {
	var steering journey.Steering
	p, used := j.start, 0
	for ; !p.state.Over(); w.steps++ {
		if used < len(inputs) && inputs[used].Step == w.steps {
			inputs[used].Action.Perform(&steering)
			used++
		}
		p = p.step(&steering)
		if p.guardWithin(j.style.berth) || len(p.state.PlacedWalls()) > j.style.walls {
			return win{}, 0, false
		}
	}
	w.inputs = inputs[:used]
	return w, len(p.state.PlacedWalls()), p.cleared()
}

// playable tells whether inputs start the clock and keep the style's gap.
func (j judge) playable(inputs script.Script) bool {
	if len(inputs) == 0 || len(inputs) > maxInputs || inputs[0].Step != 0 || !inputs[0].Action.IsSwipe() {
		return false
	}
	for i, input := range inputs[1:] {
		if input.Step-inputs[i].Step < j.style.gap {
			return false
		}
	}
	return true
}

// needsWall tells whether the same inputs lose without their walls.
func (j judge) needsWall(inputs script.Script) bool {
	bare := slices.DeleteFunc(slices.Clone(inputs), func(in script.Input) bool { return in.Action == script.Wall })
	return !new(hand).clears(j.start, bare, 0)
}

// rate gives up on inputs that do not win, or that fall far behind a rival's hands.
func (j judge) rate(inputs script.Script, rival rated) (r rated, ok bool) {
	if !j.playable(inputs) {
		return rated{}, false
	}
	w, walls, ok := j.rehearse(inputs)
	if !ok {
		return rated{}, false
	}
	r = rated{w, -stepCost*float64(w.steps) - inputCost*float64(len(w.inputs)), make([]int, len(j.hands))}
	if walls > 0 && j.needsWall(w.inputs) {
		r.merit += wallBonus
	}
	cleared := 0
	for i := range j.hands {
		if j.hands[i].clears(j.start, w.inputs, spreadOf(i)) {
			cleared++
		}
		if rival.cleared != nil && cleared < rival.cleared[i]-3-i/24 {
			return rated{}, false
		}
		r.cleared[i] = cleared
	}
	r.merit += float64(cleared) / float64(len(j.hands))
	return r, true
}

// spreadOf gives every sixteen hands the whole range of errors.
func spreadOf(hand int) float64 {
	return steadiest * math.Pow(shakiest/steadiest, float64(hand%16)/15)
}

// polish makes a win more forgiving by simulated annealing.
func (j judge) polish(now rated, rounds int, random *rand.Rand) rated {
	best := now
	for round := range rounds {
		inputs := vary(now.inputs, random)
		for random.IntN(2) == 0 && len(inputs) > 0 {
			inputs = vary(inputs, random)
		}
		allowance := heat * float64(rounds-round) / float64(rounds) * random.ExpFloat64()
		if next, ok := j.rate(inputs, now); ok && next.merit >= now.merit-allowance {
			now = next
		}
		if now.merit > best.merit {
			best = now
		}
	}
	return best
}

// vary returns inputs with one small change, which may well spoil them.
func vary(inputs script.Script, random *rand.Rand) script.Script {
	inputs = slices.Clone(inputs)
	i, action := random.IntN(len(inputs)), actions[random.IntN(len(actions))]
	shift := (1 + random.IntN(1+random.IntN(5))) * (2*random.IntN(2) - 1)
	switch random.IntN(8) {
	case 0, 1:
		delay(inputs[i:i+1], shift)
	case 2, 3:
		delay(inputs[i:], shift)
	case 4:
		delay(inputs[i:i+1+random.IntN(len(inputs)-i)], shift)
	case 5:
		inputs[i].Action = action
	case 6:
		return slices.Delete(inputs, i, i+1)
	default:
		return slices.Insert(inputs, i+1, script.Input{Step: inputs[i].Step + 2 + random.IntN(8), Action: action})
	}
	return inputs
}

func delay(inputs script.Script, steps int) {
	for i := range inputs {
		inputs[i].Step += steps
	}
}
