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
	starWorth                     = 12
	noFoodCost, trapCost          = 200, 2000
)

// outlook is the garden as it will be after the coming step. It knows no food or hop that is yet to come.
type outlook struct {
	state *snake.State
	head  snake.Segment
	// freeAfter is, by index, how many further steps it takes until a cell can be entered.
	freeAfter []int
	goals     []goal
	queue     *queue
}

// reach is a place that a route gets to, after so many steps.
type reach struct {
	snake.Segment
	steps int
}

// queue has the places that are yet to be searched, by their cost. Its memory is used again in each search.
type queue [noFoodCost + tightCost + 1][]reach

// goal is a cell to make for, and what it takes off a route's cost.
type goal struct {
	cell  grid.Point
	worth int
}

func foresee(s *snake.State, coming grid.Direction, q *queue) outlook {
	o := outlook{state: s, queue: q, head: snake.Segment{Cell: s.Next(s.Head(), coming), Way: coming}}
	width, height := s.Size()
	o.freeAfter = make([]int, (width+2)*(height+2))
	for i := range o.freeAfter {
		if s.At(grid.Point{X: i%(width+2) - 1, Y: i/(width+2) - 1}) != garden.Grass {
			o.freeAfter[i] = math.MaxInt
		}
	}
	for i := range s.Len() {
		o.freeAfter[o.index(s.Segment(i).Cell)] = s.Len() - i // one to spare, in case it eats
	}
	o.freeAfter[o.index(o.head.Cell)] = s.Len() + 1
	for _, chick := range s.Chicks() {
		o.freeAfter[o.index(chick.Cell)] = math.MaxInt
	}
	if food, _ := s.Food(); food != o.head.Cell {
		o.goals = append(o.goals, goal{food, 0})
	}
	if star, shines := s.Star(); shines && star.Cell != o.head.Cell && star.Cell.Distance(o.head.Cell) < star.Steps {
		o.goals = append(o.goals, goal{star.Cell, starWorth})
	}
	return o
}

// index numbers the cells, with those of the rim.
func (o outlook) index(p grid.Point) int {
	width, _ := o.state.Size()
	return (p.Y+1)*(width+2) + p.X + 1
}

func (o outlook) isFree(p grid.Point, step int) bool { return o.freeAfter[o.index(p)] <= step }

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
// It is Dijkstra's search.
func (o outlook) routeCost(first snake.Segment) int {
	byCost := o.queue
	for cost := range byCost {
		byCost[cost] = byCost[cost][:0]
	}
	byCost[0] = append(byCost[0], reach{first, 1})
	waysIn := make([]uint8, len(o.freeAfter)) // a bit for each direction
	room, needed, least := 0, 2*o.state.Len(), noFoodCost
	for cost := 0; cost < noFoodCost && (cost-starWorth < least || room < needed); cost++ {
		for _, at := range byCost[cost] {
			ways := &waysIn[o.index(at.Cell)]
			if *ways&(1<<at.Way) != 0 {
				continue
			}
			if *ways == 0 {
				room++
			}
			*ways |= 1 << at.Way
			for _, g := range o.goals {
				if g.cell == at.Cell {
					least = min(least, cost+o.leavingCost(at.Segment, at.steps)-g.worth)
				}
			}
			for _, d := range grid.Directions() {
				if to, more, isSafe := o.stepCost(at.Segment, d, at.steps+1); isSafe {
					byCost[cost+more] = append(byCost[cost+more], reach{to, at.steps + 1})
				}
			}
		}
	}
	if room < needed {
		return trapCost - room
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
