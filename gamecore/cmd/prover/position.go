package main

import (
	"madang/gamecore/grid"
	"madang/gamecore/journey"
)

// position is a state of the rules, which remembers where each move led. The
// searches play the same steps millions of times, and the guard's A* runs once for each.
type position struct {
	// state has the step count of the first game that came here, which is not every game's.
	state *journey.State
	next  [2][grid.Left + 1]*position
	known map[string]*position
}

// startOf returns a game's first position.
func startOf(options journey.Options) (*position, error) {
	state, err := options.Start(0)
	if err != nil {
		return nil, err
	}
	return &position{state: state, known: map[string]*position{}}, nil
}

// step makes the move that the steering chooses.
func (p *position) step(steering *journey.Steering) *position {
	move := steering.Next(p.state)
	next := &p.next[0][move.Direction]
	if move.Wall {
		next = &p.next[1][move.Direction]
	}
	if *next == nil {
		*next = p.after(move)
	}
	return *next
}

func (p *position) after(move journey.Move) *position {
	state, err := p.state.Clone().Apply(move)
	if err != nil {
		panic("prover: the steering chose an illegal move: " + err.Error())
	}
	key := state.Key()
	if p.known[key] == nil {
		p.known[key] = &position{state: state, known: p.known}
	}
	return p.known[key]
}

func (p *position) cleared() bool { return p.state.Outcome() == journey.Cleared }

// guardWithin tells whether the chasing guard is at most so many cells from the player.
func (p *position) guardWithin(cells int) bool {
	return !p.state.Over() && p.state.GuardMode() == journey.Chasing && len(p.state.GuardPath()) <= cells
}
