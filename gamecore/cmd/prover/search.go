package main

import (
	"errors"
	"slices"

	"madang/gamecore/grid"
	"madang/gamecore/internal/script"
	"madang/gamecore/journey"
)

const (
	// inputGap is the least number of steps between two inputs: 360 ms.
	inputGap = 3
	// maxWalls is the most walls that a win may use.
	maxWalls = 2
	// wallRange is how near the guard must be, ignoring walls, for a wall to
	// be tried. Walls on every cell while it is far would swamp the search.
	wallRange = 6
)

var (
	errNoWin  = errors.New("there is no win")
	errGaveUp = errors.New("no win was found among the positions allowed")
)

// node is a position, and the last input on the way to it.
type node struct {
	state    *journey.State
	steering journey.Steering
	// wait is the number of steps before the next input is allowed.
	wait int
	// cost counts steps and inputs alike, so that a win has no idle inputs.
	cost int
	last *trail
}

// trail lists inputs backwards. It is apart from node, so that states can be freed.
type trail struct {
	input  script.Input
	before *trail
}

// position is what the search takes two nodes to be the same by.
type position struct {
	player, guard cell
	walls         [maxWalls]cell
	mode          journey.GuardMode
	phase, wait   uint8
	steering      journey.Steering
}

type cell [2]uint8

func cellOf(p grid.Point) cell { return cell{uint8(p.X), uint8(p.Y)} }

func (n node) position() position {
	s := n.state
	p := position{
		player: cellOf(s.Player()), guard: cellOf(s.Guard()), mode: s.GuardMode(),
		phase: uint8(s.Steps() % s.RestPeriod()), wait: uint8(n.wait), steering: n.steering,
	}
	for i, wall := range s.PlacedWalls() {
		p.walls[i] = cellOf(wall)
	}
	return p
}

// win is a script and the number of steps in which it clears a level.
type win struct {
	inputs script.Script
	steps  int
}

// prove returns a quick win. It takes one more wall only while that saves a
// tenth of the time, and looks at no more than limit positions in each search.
func prove(options journey.Options, limit int) (win, error) {
	best, err := search(options, 0, limit)
	for walls := 1; walls <= maxWalls; walls++ {
		found, failure := search(options, walls, limit)
		if err == nil && (failure != nil || 10*found.steps > 9*best.steps) {
			break
		}
		best, err = found, failure
	}
	return best, err
}

// search is A* over whole positions, with the distance to the star as its estimate.
func search(options journey.Options, walls, limit int) (win, error) {
	start, err := options.Start(0)
	if err != nil {
		return win{}, err
	}
	// byTotal queues nodes by the least cost that they could win at.
	byTotal := [][]node{{{state: start}}}
	cheapest := map[position]int{}
	for total := 0; total < len(byTotal); total++ {
		for i := 0; i < len(byTotal[total]); i++ {
			n := byTotal[total][i]
			if n.state.Outcome() == journey.Cleared {
				return win{n.last.script(), n.state.Steps()}, nil
			}
			if len(cheapest) > limit {
				return win{}, errGaveUp
			}
			for _, next := range n.successors(walls) {
				s, at := next.state, next.position()
				if cost, seen := cheapest[at]; seen && cost <= next.cost {
					continue
				}
				cheapest[at] = next.cost
				bound := next.cost + s.StepsToStar(s.Player())
				for len(byTotal) <= bound {
					byTotal = append(byTotal, nil)
				}
				byTotal[bound] = append(byTotal[bound], next)
			}
		}
		byTotal[total] = nil
	}
	return win{}, errNoWin
}

// successors lists the safe nodes one step on, without input and after each action.
func (n node) successors(walls int) []node {
	var nodes []node
	// The clock starts with the first direction, so a win must too.
	started := n.state.Steps() > 0
	if started {
		nodes = n.appendStep(nodes)
	}
	if n.wait > 0 {
		return nodes
	}
	for _, action := range script.Actions() {
		if action == script.Wall && (!started || !n.mayArm(walls)) {
			continue
		}
		acted := n
		if action.Perform(&acted.steering); acted.steersLike(n) {
			continue
		}
		acted.cost++
		acted.wait, acted.last = inputGap, &trail{script.Input{Step: n.state.Steps(), Action: action}, n.last}
		nodes = acted.appendStep(nodes)
	}
	return nodes
}

func (n node) mayArm(walls int) bool {
	near := n.state.Player().Distance(n.state.Guard()) <= wallRange
	return near && !n.steering.Armed() && len(n.state.PlacedWalls()) < walls
}

// steersLike reports whether the input by which two nodes differ has no effect.
func (n node) steersLike(other node) bool {
	sameMove := n.steering.Next(n.state) == other.steering.Next(n.state)
	return sameMove && n.steering == other.steering
}

// appendStep appends the node one step on, unless it loses or has the guard on
// the next cell: a person needs a margin that a program does not.
func (n node) appendStep(nodes []node) []node {
	s, err := n.state.Clone().Apply(n.steering.Next(n.state))
	lost := s.Over() && s.Outcome() != journey.Cleared
	if err != nil || lost || slices.Equal(s.GuardPath(), []grid.Point{s.Player()}) {
		return nodes
	}
	n.state, n.wait, n.cost = s, max(0, n.wait-1), n.cost+1
	return append(nodes, n)
}

func (t *trail) script() script.Script {
	if t == nil {
		return nil
	}
	return append(t.before.script(), t.input)
}
