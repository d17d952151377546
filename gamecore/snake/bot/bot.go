// Package bot plays snake with a person's limits, to show that a garden's medals can be won.
package bot

import (
	"math/rand/v2"
	"time"

	"madang/gamecore/grid"
	"madang/gamecore/record"
	"madang/gamecore/snake"
	"madang/gamecore/snake/garden"
)

// A turn reaches the game late, by a delay with a normal distribution of this mean and standard deviation.
const (
	Lateness = 250 * time.Millisecond
	Spread   = 80 * time.Millisecond
)

// patience is the most steps of a game.
const patience = 5000

// press is a turn on its way to the game.
type press struct {
	turn    grid.Direction
	arrives time.Duration
}

// player sees what the screen shows, and knows that it is slow, but not by how much each time.
type player struct {
	random   *rand.Rand
	steering snake.Steering
	queue    queue
	presses  []press
	// awaited are the turns that it has asked for, and not yet seen.
	awaited []grid.Direction
}

// Play plays a garden until gold or the end. The seed fixes both the game and the delays.
func Play(plan garden.Plan, seed uint64) (*snake.Record, error) {
	game, err := record.New[snake.Options, *snake.State, snake.Move](snake.GardenOptions(plan), seed)
	if err != nil {
		return nil, err
	}
	p := player{random: rand.New(rand.NewPCG(seed, 1))}
	for step := 0; step < patience && err == nil; step++ {
		s := game.State()
		if s.Over() || plan.Medal(s.Score()) == garden.Gold {
			break
		}
		now := time.Duration(step) * s.StepDuration()
		p.look(s, now)
		err = game.Play(p.move(s, now+s.StepDuration()))
	}
	return game, err
}

// look decides the step after the coming one, for which a press is already too late.
func (p *player) look(s *snake.State, now time.Duration) {
	coming := s.Heading()
	switch len(p.awaited) {
	case 0:
	case 1:
		coming = p.awaited[0]
	default:
		return
	}
	turn, aim := foresee(s, coming, &p.queue).choose()
	if turn == coming {
		return
	}
	pressed := max(now, now+time.Duration((1+aim)*float64(s.StepDuration()))-Lateness)
	delay := max(0, Lateness+time.Duration(p.random.NormFloat64()*float64(Spread)))
	p.presses, p.awaited = append(p.presses, press{turn, pressed + delay}), append(p.awaited, turn)
}

// move hands over the presses that have arrived, in their order, and returns the step that they make.
func (p *player) move(s *snake.State, now time.Duration) snake.Move {
	for len(p.presses) > 0 && p.presses[0].arrives <= now {
		p.steering.Turn(s, p.presses[0].turn)
		p.presses = p.presses[1:]
	}
	move := p.steering.Next(s)
	if move.Turn != grid.None {
		p.awaited = p.awaited[1:]
	}
	return move
}

// Tally counts the games that won at least each medal.
type Tally [garden.Gold + 1]int

// Try plays so many games, on the seeds from 1.
func Try(plan garden.Plan, games int) (Tally, error) {
	var tally Tally
	for seed := range uint64(games) {
		game, err := Play(plan, seed+1)
		if err != nil {
			return tally, err
		}
		for medal := range plan.Medal(game.State().Score()) + 1 {
			tally[medal]++
		}
	}
	return tally, nil
}

// IsFair tells whether bronze is within reach, in half of the games or more, and gold possible.
func (t Tally) IsFair() bool { return 2*t[garden.Bronze] >= t[garden.NoMedal] && t[garden.Gold] > 0 }
