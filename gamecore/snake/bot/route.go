package bot

import (
	"math"

	"madang/gamecore/grid"
	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
)

// What a route costs, in steps. A turn is risky if one step late, or one early, would be a crash.
const (
	turnCost, riskCost, tightCost = 1, 4, 24
	noFoodCost, trapCost          = 500, 2000
)

// outlook is the garden as it will be after the coming step. It knows no food or hop that is yet to come.
type outlook struct {
	state *snake.State
	head  snake.Segment
	// freeAfter is how many further steps it takes until a cell can be entered.
	freeAfter map[grid.Point]int
	// worth has the cells to make for, and what each takes off a route's cost.
	worth map[grid.Point]int
}

func foresee(s *snake.State, coming grid.Direction) outlook {
	o := outlook{s, snake.Segment{Cell: s.Next(s.Head(), coming), Way: coming}, map[grid.Point]int{}, map[grid.Point]int{}}
	for i := range s.Len() {
		o.freeAfter[s.Segment(i).Cell] = s.Len() - i // one to spare, in case it eats
	}
	o.freeAfter[o.head.Cell] = s.Len() + 1
	for _, chick := range s.Chicks() {
		o.freeAfter[chick.Cell] = math.MaxInt
	}
	food, _ := s.Food()
	o.worth[food] = 0
	if star, shines := s.Star(); shines && star.Cell.Distance(o.head.Cell) < star.Steps {
		o.worth[star.Cell] = 12
	}
	delete(o.worth, o.head.Cell)
	return o
}

func (o outlook) isFree(p grid.Point, step int) bool {
	return o.state.At(p) == garden.Grass && o.freeAfter[p] <= step
}

// hazards tells whether a turn out of a segment would crash if it came a step late, or a step early.
func (o outlook) hazards(from snake.Segment, turn grid.Direction, step int) (late, early bool) {
	before := o.state.Next(from.Cell, from.Way.Opposite())
	return !o.isFree(o.state.Next(from.Cell, from.Way), step), !o.isFree(o.state.Next(before, turn), step-1)
}

// stepCost returns the cost of a step, and where it leads, if it can be made.
func (o outlook) stepCost(from snake.Segment, d grid.Direction, step int) (to snake.Segment, cost int, isSafe bool) {
	to = snake.Segment{Cell: o.state.Next(from.Cell, d), Way: d}
	if d == from.Way.Opposite() || !o.isFree(to.Cell, step) {
		return to, 0, false
	}
	if d == from.Way {
		return to, 1, true
	}
	switch late, early := o.hazards(from, d, step); {
	case late && early:
		return to, 1 + tightCost, true
	case late || early:
		return to, 1 + riskCost, true
	}
	return to, 1 + turnCost, true
}

// choose returns the best way on, and when in its step to aim the press: from 0 to 1.
func (o outlook) choose() (best grid.Direction, aim float64) {
	best, least := o.head.Way, math.MaxInt
	if o.state.At(o.head.Cell) != garden.Grass { // too late
		return best, 0
	}
	for _, d := range grid.Directions() {
		if first, cost, isSafe := o.stepCost(o.head, d, 1); isSafe {
			if total := cost + o.routeCost(first); total < least {
				best, least = d, total
			}
		}
	}
	switch late, early := o.hazards(o.head, best, 1); {
	case late && !early:
		return best, 0.25
	case early && !late:
		return best, 0.75
	}
	return best, 0.5
}

// routeCost returns the least cost from a first step to food, and more if that step leads into a trap.
func (o outlook) routeCost(first snake.Segment) int {
	type reach struct {
		snake.Segment
		steps, cost int
	}
	costs, room, least := map[snake.Segment]int{first: 0}, map[grid.Point]bool{}, noFoodCost
	for queue := []reach{{first, 1, 0}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		room[at.Cell] = true
		if worth, isFood := o.worth[at.Cell]; isFood {
			least = min(least, at.cost+o.leavingCost(at.Segment, at.steps)-worth)
		}
		for _, d := range grid.Directions() {
			to, cost, isSafe := o.stepCost(at.Segment, d, at.steps+1)
			if known, isKnown := costs[to]; isSafe && (!isKnown || at.cost+cost < known) {
				costs[to] = at.cost + cost
				queue = append(queue, reach{to, at.steps + 1, at.cost + cost})
			}
		}
	}
	if len(room) < 2*o.state.Len() {
		return trapCost - len(room)
	}
	return least
}

func (o outlook) leavingCost(from snake.Segment, steps int) int {
	least := noFoodCost
	for _, d := range grid.Directions() {
		if _, cost, isSafe := o.stepCost(from, d, steps+1); isSafe {
			least = min(least, cost)
		}
	}
	return least
}
