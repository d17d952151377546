package snake

import (
	"errors"
	"fmt"
	"slices"

	"madang/gamecore/grid"
	"madang/gamecore/snake/garden"
)

const (
	// StarPoints is what a star is worth.
	StarPoints = 3
	// A star comes after so many persimmons.
	starEvery = 3
	// A chick hops once in so many steps, and never nearer to the snake's head than its shyness.
	chickRest, chickShyness = 3, 4
)

// Star is one that is in the garden.
type Star struct {
	Cell grid.Point
	// Steps is how many it can still be eaten on.
	Steps int
}

// Chick is where one stands, and where it stood a step ago.
type Chick struct{ Cell, Before grid.Point }

// life is what a garden has beside the snake and its food.
type life struct {
	ground            *garden.Ground
	chicks            []Chick
	star              Star
	steps, persimmons int
}

func newLife(ground *garden.Ground) *life {
	l := &life{ground: ground}
	for _, cell := range ground.Chicks {
		l.chicks = append(l.chicks, Chick{cell, cell})
	}
	return l
}

func (o Options) startGarden(seed uint64) (*State, error) {
	switch {
	case o.Garden == nil:
		return nil, errors.New("the mode garden needs a garden")
	case o.Size != "" || o.Pace != "" || o.Watch:
		return nil, errors.New("a garden takes no size, pace or watch")
	case o.Day < 0 || o.Beat < 0:
		return nil, errors.New("day and beat cannot be negative")
	}
	ground, err := o.Garden.Ground()
	if err != nil {
		return nil, fmt.Errorf("garden: %w", err)
	}
	var body []grid.Point
	for behind := garden.StartLength - 1; behind >= 0; behind-- {
		body = append(body, grid.Point{X: ground.Start.X - behind, Y: ground.Start.Y})
	}
	return newState(o, grid.NewMap(ground.Width, ground.Height), ground, body, seed), nil
}

// Star returns the latest star, and whether it still shines.
func (s *State) Star() (star Star, shines bool) {
	if s.life == nil {
		return Star{}, false
	}
	return s.life.star, s.life.star.Steps > 0
}

// Chicks returns a garden's chicks. The caller must not change them.
func (s *State) Chicks() []Chick {
	if s.life == nil {
		return nil
	}
	return s.life.chicks
}

func (s *State) hasChick(p grid.Point) bool {
	return slices.ContainsFunc(s.Chicks(), func(c Chick) bool { return c.Cell == p })
}

func (s *State) gatesOpen() bool { return s.score >= s.options.Garden.Gate }

// isVacant tells whether a cell is fertile, with neither the snake, a chick nor the star on it.
func (s *State) isVacant(p grid.Point) bool {
	star, shines := s.Star()
	return s.life.ground.IsFertile(p, s.gatesOpen()) && s.free.has(p) && !s.hasChick(p) && (!shines || p != star.Cell)
}

func (s *State) fertileCells() []grid.Point {
	return slices.DeleteFunc(slices.Clone(s.free.members), func(p grid.Point) bool { return !s.isVacant(p) })
}

// stir moves the star and the chicks on, after the snake's step.
func (s *State) stir() {
	l := s.life
	l.steps++
	for i := range l.chicks {
		l.chicks[i].Before = l.chicks[i].Cell
		if !s.Over() && (l.steps+i)%chickRest == 0 {
			s.hop(&l.chicks[i])
		}
	}
	if l.star.Steps > 0 && l.star.Cell == s.Head() {
		l.star.Steps = 0
		return
	}
	l.star.Steps = max(0, l.star.Steps-1)
	if s.Grew() && !s.Over() {
		l.persimmons++
		if l.persimmons%starEvery == 0 && l.star.Steps == 0 && s.options.Garden.Star > 0 {
			s.placeStar()
		}
	}
}

func (s *State) placeStar() {
	if cells := slices.DeleteFunc(s.fertileCells(), func(p grid.Point) bool { return p == s.food }); len(cells) > 0 {
		s.life.star = Star{cells[s.pick(len(cells))], s.options.Garden.Star}
	}
}

// hop never takes a chick into the snake's way so late that nobody could steer round it.
func (s *State) hop(chick *Chick) {
	near := s.withinSteps(chickShyness)
	var cells []grid.Point
	for _, d := range grid.Directions() {
		if p := chick.Cell.Step(d); s.isVacant(p) && p != s.food && !slices.Contains(near, p) {
			cells = append(cells, p)
		}
	}
	if len(cells) > 0 {
		chick.Cell = cells[s.pick(len(cells))]
	}
}

// withinSteps returns the cells that lie so many steps from the head, or fewer.
func (s *State) withinSteps(steps int) []grid.Point {
	cells, from := []grid.Point{s.Head()}, 0
	for range steps {
		reached := cells[from:]
		from = len(cells)
		for _, p := range reached {
			for _, d := range grid.Directions() {
				if next := s.Next(p, d); s.At(next) == garden.Grass && !slices.Contains(cells, next) {
					cells = append(cells, next)
				}
			}
		}
	}
	return cells
}
