package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"madang/gamecore/tictactoe"
	"madang/gamecore/tictactoe/ultimate"
)

const (
	baselinePlayouts    = 10_000
	baselineExploration = 0.7
)

// baseline is plain UCT: uniformly random playouts, scores from 0 to 1, and the most visited move.
func baseline(s state, random *rand.Rand) (tictactoe.Cell, int, error) {
	p, root := s.ultimate(), &branch{untried: s.board.Legal()}
	for range baselinePlayouts {
		root.visit(p, random)
	}
	best := slices.MaxFunc(root.replies, func(a, b *branch) int { return cmp.Compare(a.visits, b.visits) })
	return best.cell, baselinePlayouts, nil
}

// A branch is a move, with its score for the side that made it.
type branch struct {
	cell          tictactoe.Cell
	visits, score float64
	untried       []tictactoe.Cell
	replies       []*branch
}

// visit makes one playout from the position after a branch's move, and returns its winner.
func (b *branch) visit(p ultimate.Position, random *rand.Rand) tictactoe.Mark {
	var winner tictactoe.Mark
	switch {
	case len(b.untried) > 0:
		i := random.IntN(len(b.untried))
		next := p.After(b.untried[i])
		reply := &branch{cell: b.untried[i], untried: next.Legal()}
		b.untried, b.replies = slices.Delete(b.untried, i, i+1), append(b.replies, reply)
		winner = playOut(next, random)
		reply.add(p.Turn(), winner)
	case p.Over():
		winner = p.Winner()
	default:
		reply := b.mostPromising()
		winner = reply.visit(p.After(reply.cell), random)
	}
	b.add(p.Turn().Other(), winner)
	return winner
}

func (b *branch) add(maker, winner tictactoe.Mark) {
	b.visits++
	switch winner {
	case maker:
		b.score++
	case tictactoe.None:
		b.score += 0.5
	}
}

func (b *branch) mostPromising() *branch {
	var best *branch
	highest, logVisits := -1.0, math.Log(b.visits)
	for _, reply := range b.replies {
		if bound := reply.score/reply.visits + baselineExploration*math.Sqrt(logVisits/reply.visits); bound > highest {
			best, highest = reply, bound
		}
	}
	return best
}

func playOut(p ultimate.Position, random *rand.Rand) tictactoe.Mark {
	var buffer [81]tictactoe.Cell
	for !p.Over() {
		cells := p.AppendLegal(buffer[:0])
		p = p.After(cells[random.IntN(len(cells))])
	}
	return p.Winner()
}
