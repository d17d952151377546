package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"madang/gamecore/internal/sample"
	"madang/gamecore/tictactoe"
)

// z95 is the half-width of a 95% interval, in standard errors.
const z95 = 1.96

// A match is between the player, who is sides[0], and the rival.
type match struct {
	start tictactoe.Board
	sides [2]*side
	score sample.Sample
	draws int
}

type side struct {
	name           string
	play           player
	wins, playouts int
	times          []time.Duration
}

func (m *match) play(games int, seed uint64) error {
	for game := range games {
		x, o := m.sides[game%2], m.sides[1-game%2]
		seated := map[tictactoe.Mark]*side{tictactoe.X: x, tictactoe.O: o}
		g, random := state{board: m.start}, rand.New(rand.NewPCG(seed, uint64(game)))
		for !g.board.Over() {
			if err := seated[g.board.Turn()].move(&g, random); err != nil {
				return err
			}
		}
		m.count(seated[g.board.Winner()])
	}
	return nil
}

func (m *match) count(winner *side) {
	switch winner {
	case nil:
		m.draws++
		m.score.Add(0.5)
		return
	case m.sides[0]:
		m.score.Add(1)
	default:
		m.score.Add(0)
	}
	winner.wins++
}

func (s *side) move(g *state, random *rand.Rand) error {
	began := processorTime()
	cell, playouts, err := s.play(*g, random)
	if err != nil {
		return err
	}
	s.times = append(s.times, processorTime()-began)
	s.playouts += playouts
	g.moves = append(g.moves, cell)
	g.board, err = g.board.Apply(cell)
	return err
}

func (m *match) String() string {
	return fmt.Sprintf("score %.1f%% ± %.1f: %d won, %d drawn, %d lost\n%s\n%s\n", 100*m.score.Mean(),
		100*z95*m.score.StandardError(), m.sides[0].wins, m.draws, m.sides[1].wins, m.sides[0], m.sides[1])
}

func (s *side) String() string {
	var total time.Duration
	for _, took := range s.times {
		total += took
	}
	line := fmt.Sprintf("%s: %d moves, mean %.1f ms, slowest %.1f ms",
		s.name, len(s.times), 1000*total.Seconds()/float64(len(s.times)), 1000*slices.Max(s.times).Seconds())
	if s.playouts > 0 {
		line += fmt.Sprintf(", %.0f playouts a second", float64(s.playouts)/total.Seconds())
	}
	return line
}
