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

// prove returns the quickest win that it finds. It uses more walls only if they
// save time, and looks at no more than limit positions for each number of them.
func prove(options journey.Options, limit int) (win, error) {
	best, err := search(options, 0, limit)
	for walls := 1; walls <= maxWalls; walls++ {
		if found, failure := search(options, walls, limit); failure == nil && (err != nil || found.steps < best.steps) {
			best, err = found, nil
		}
	}
	return best, err
}

// search is A* over whole positions, with the distance to the star as its estimate.
func search(options journey.Options, walls, limit int) (win, error) {
	start, err := options.Start(0)
	if err != nil {
		return win{}, err
	}
	// byTotal queues nodes by the least number of steps that they could win in.
	byTotal := [][]node{{{state: start}}}
	earliest := map[position]int{}
	for total := 0; total < len(byTotal); total++ {
		for i := 0; i < len(byTotal[total]); i++ {
			n := byTotal[total][i]
			if n.state.Outcome() == journey.Cleared {
				return win{n.last.script(), n.state.Steps()}, nil
			}
			if len(earliest) > limit {
				return win{}, errGaveUp
			}
			for _, next := range n.successors(walls) {
				s, at := next.state, next.position()
				if steps, seen := earliest[at]; seen && steps <= s.Steps() {
					continue
				}
				earliest[at] = s.Steps()
				bound := s.Steps() + s.StepsToStar(s.Player())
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

// successors lists the safe nodes one step on: first without input, so that of
// equal wins a plain one is found, then after each action.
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
		spent := n.steering.Armed() || len(n.state.PlacedWalls()) == walls
		if action == script.Wall && (spent || !started) || action == script.Tap && !started {
			continue
		}
		acted := n
		action.Perform(&acted.steering)
		acted.wait, acted.last = inputGap, &trail{script.Input{Step: n.state.Steps(), Action: action}, n.last}
		nodes = acted.appendStep(nodes)
	}
	return nodes
}

// appendStep appends the node one step on, unless it loses or has the guard on
// the next cell: a person needs a margin that a program does not.
func (n node) appendStep(nodes []node) []node {
	s, err := n.state.Clone().Apply(n.steering.Next(n.state))
	lost := s.Over() && s.Outcome() != journey.Cleared
	if err != nil || lost || slices.Equal(s.GuardPath(), []grid.Point{s.Player()}) {
		return nodes
	}
	n.state, n.wait = s, max(0, n.wait-1)
	return append(nodes, n)
}

func (t *trail) script() script.Script {
	if t == nil {
		return nil
	}
	return append(t.before.script(), t.input)
}
