package main

import (
	"log"
	"math"
	"math/rand/v2"

	"madang/gamecore/internal/neural"
	"madang/gamecore/internal/yutvalue"
)

const (
	secondWidth = 32
	batchSize   = 128
	// showings is how often an example is shown, on average: making one costs more than showing it.
	showings = 3
	// memorySize is the number of recent examples that batches are drawn from, to mix many games.
	memorySize = 8_000
	reports    = 20
)

// course is a plan of training.
type course struct {
	kind         yutvalue.Kind
	games, width int
	rate         float64
	seed         uint64
}

// train returns a network that has been through the course.
func (c course) train(progress *log.Logger) *neural.Network {
	random := rand.New(rand.NewPCG(c.seed, 0))
	network := neural.New(random, c.kind.Inputs(), c.width, secondWidth, secondWidth, int(c.kind.Sides))
	player := newSelfPlayer(network, c.kind, random)
	student := student{learner: network.NewLearner(), random: random}
	for game := 1; game <= c.games; game++ {
		// The rate falls to nothing, so that the last steps average out the noise.
		left := 1 - float64(game-1)/float64(c.games)
		for example := range player.game {
			student.study(example, float32(c.rate*left*left))
		}
		if game*reports%c.games < reports {
			progress.Printf("%d games: one throw of search moves the mover's chance by %.5f (root mean square)",
				game, math.Sqrt(player.surprise/float64(player.examples)))
			player.surprise, player.examples = 0, 0
		}
	}
	return network
}

// student remembers recent examples and learns from batches of them.
type student struct {
	learner *neural.Learner
	random  *rand.Rand
	memory  []example
	seen    int
}

func (s *student) study(fresh example, rate float32) {
	if len(s.memory) < memorySize {
		s.memory = append(s.memory, fresh)
	} else {
		s.memory[s.seen%memorySize] = fresh
	}
	s.seen++
	if s.seen%(batchSize/showings) != 0 {
		return
	}
	for range batchSize {
		old := &s.memory[s.random.IntN(len(s.memory))]
		s.learner.Show(old.inputs, old.byTurn[:])
	}
	s.learner.Step(rate)
}
