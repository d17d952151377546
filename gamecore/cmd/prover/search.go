package main

import (
	"errors"
	"fmt"

	"madang/gamecore/grid"
	"madang/gamecore/internal/script"
	"madang/gamecore/journey"
)

// wallRange is how near the guard must be, ignoring walls, for the search to
// try a wall. Walls on every cell while it is far would swamp it.
const wallRange = 6

const hasteCost = 6

var (
	errNoWin  = errors.New("there is no win")
	errGaveUp = errors.New("no win was found among the positions allowed")
)

// style is the handicaps of one search.
type style struct {
	// gap is the least number of steps between two inputs.
	gap int
	// berth is how near the guard may never come.
	berth int
	// walls is the most walls to place.
	walls int
	// opening, unless None, is the first swipe.
	opening grid.Direction
	// calm shuns inputs that must hit one step: it never taps, arms walls only while
	// standing or halfway along a passage, and pays hasteCost for a turn that is not asked for early.
	calm bool
}

// situation is what the search takes two nodes to be the same by.
type situation struct {
	at       *position
	steering journey.Steering
	// wait is the number of steps before the next input is allowed.
	wait int
}

// node is a situation, and the way to it.
type node struct {
	situation
	steps int
	// cost counts steps and inputs alike, so that a win has no idle inputs.
	cost int
	last *trail
}

// trail lists inputs backwards.
type trail struct {
	input  script.Input
	before *trail
}

// win is a script and the number of steps in which it clears a level.
type win struct {
	inputs script.Script
	steps  int
}

// search finds quick wins by A*, with the distance to the star as its estimate:
// one for each way of placing walls, until it has as many as are wanted or has
// looked at limit situations. It fails only if it finds none.
func (y style) search(start *position, wanted, limit int) ([]win, error) {
	var wins []win
	walled := map[string]bool{}
	// byTotal queues nodes by the least cost that they could win at.
	byTotal := [][]node{{{situation: situation{at: start}}}}
	cheapest := map[situation]int{}
	for total := 0; total < len(byTotal); total++ {
		for i := 0; i < len(byTotal[total]) && len(wins) < wanted && len(cheapest) <= limit; i++ {
			n := byTotal[total][i]
			if n.at.cleared() {
				if walls := fmt.Sprint(n.at.state.PlacedWalls()); !walled[walls] {
					walled[walls] = true
					wins = append(wins, win{n.last.script(), n.steps})
				}
				continue
			}
			for _, next := range y.successors(n) {
				if cost, seen := cheapest[next.situation]; seen && cost <= next.cost {
					continue
				}
				cheapest[next.situation] = next.cost
				bound := next.cost + next.at.state.StepsToStar(next.at.state.Player())
				for len(byTotal) <= bound {
					byTotal = append(byTotal, nil)
				}
				byTotal[bound] = append(byTotal[bound], next)
			}
		}
		byTotal[total] = nil
	}
	switch {
	case len(wins) > 0:
		return wins, nil
	case len(cheapest) > limit:
		return nil, errGaveUp
	}
	return nil, errNoWin
}

var actions = script.Actions()

// successors lists the safe nodes one step on, without input and after each action.
func (y style) successors(n node) []node {
	var nodes []node
	if n.steps > 0 {
		nodes = y.appendStep(nodes, n)
	}
	if n.wait > 0 {
		return nodes
	}
	for _, action := range actions {
		if !y.allows(n, action) {
			continue
		}
		acted := n
		action.Perform(&acted.steering)
		if acted.steersLike(n) {
			continue
		}
		acted.cost++
		if y.calm && acted.turnsAtOnce(n) {
			acted.cost += hasteCost
		}
		acted.wait = y.gap
		acted.last = &trail{script.Input{Step: n.steps, Action: action}, n.last}
		nodes = y.appendStep(nodes, acted)
	}
	return nodes
}

func (y style) allows(n node, action script.Action) bool {
	s := n.at.state
	switch {
	case n.steps == 0: // the clock starts with the first direction, so a win must too
		return action.IsSwipe() && (y.opening == grid.None || action == script.Swipe(y.opening))
	case action == script.Tap:
		return !y.calm
	case action != script.Wall:
		return true
	case n.steering.Armed() || len(s.PlacedWalls()) >= y.walls:
		return false
	case y.calm:
		return n.course() == grid.None || n.midPassage()
	}
	return s.Player().Distance(s.Guard()) <= wallRange
}

// course returns the direction of the coming step.
func (n node) course() grid.Direction { return n.steering.Next(n.at.state).Direction }

// midPassage reports whether the player runs through the middle of a straight,
// narrow passage, where a wall does as well a step sooner or later.
func (n node) midPassage() bool {
	s, d := n.at.state, n.course()
	side := d%grid.Left + 1
	reach := func(d grid.Direction) (cells int) {
		for p := s.Player(); s.Open(p) && !s.Open(p.Step(side)) && !s.Open(p.Step(side.Opposite())); p = p.Step(d) {
			cells++
		}
		return cells
	}
	ahead, behind := reach(d), reach(d.Opposite())
	return ahead > 1 && (ahead == behind || ahead == behind+1)
}

// turnsAtOnce reports whether the input by which two nodes differ turns a running player in this very step.
func (n node) turnsAtOnce(other node) bool {
	return other.course() != grid.None && n.course() != other.course()
}

// steersLike reports whether the input by which two nodes differ has no effect.
// The first input has one whatever it is.
func (n node) steersLike(other node) bool {
	sameMove := n.steering.Next(n.at.state) == other.steering.Next(n.at.state)
	return n.steps > 0 && sameMove && n.steering == other.steering
}

// appendStep appends the node one step on, unless it loses or comes too near the guard.
func (y style) appendStep(nodes []node, n node) []node {
	n.at = n.at.step(&n.steering)
	if lost := n.at.state.Over() && !n.at.cleared(); lost || n.at.guardWithin(y.berth) {
		return nodes
	}
	n.steps++
	n.cost++
	n.wait = max(0, n.wait-1)
	return append(nodes, n)
}

func (t *trail) script() script.Script {
	if t == nil {
		return nil
	}
	return append(t.before.script(), t.input)
}
