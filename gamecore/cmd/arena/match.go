package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"time"

	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// event is a throw or a move of a game.
type event struct {
	before, after yutnori.Position
	// thought is how long a move took to choose.
	thought time.Duration
	// luck is how much better a throw was for each side than the average throw.
	luck yutvalue.Chances
}

// game is a finished game, and the seat of the player being measured.
type game struct {
	seat, winner uint8
	events       []event
}

// won is 1 for the winner's seat and 0 for another.
func (g *game) won(seat uint8) float64 {
	if seat == g.winner {
		return 1
	}
	return 0
}

// choices yields the moves that the measured player made when it had more than one.
func (g *game) choices(yield func(*event) bool) {
	for i := range g.events {
		e := &g.events[i]
		if e.before.Seat == g.seat && len(e.before.AppendMoves(nil)) > 1 && !yield(e) {
			return
		}
	}
}

// measure is one figure, gathered over a match.
type measure interface {
	add(g *game)
	fmt.Stringer
}

// match is a series of games between a player and its rivals.
type match struct {
	start         yutnori.Position
	player, rival player
	measures      []measure
}

func (m *match) play(games int, seed uint64, progress *log.Logger) {
	const reports = 10
	// The sticks have a generator of their own, which no player is handed.
	sticks, choices := rand.New(rand.NewPCG(seed, 0)), rand.New(rand.NewPCG(seed, 1))
	for n := 1; n <= games; n++ {
		g := m.playGame(uint8(n%int(m.start.Sides)), sticks.Uint64(), choices)
		for _, measure := range m.measures {
			measure.add(g)
		}
		if n*reports%games < reports {
			progress.Printf("%d games: %v", n, m.measures[0])
		}
	}
}

func (m *match) playGame(seat uint8, seed uint64, choices *rand.Rand) *game {
	g := &game{seat: seat}
	searcher := yutsearch.Shipped(&m.start)
	p := m.start
	for throws := 0; p.Phase != yutnori.Won; {
		e := event{before: p}
		var move yutnori.Move
		if p.Phase == yutnori.Throwing {
			move.Throw = p.Rules.Cast(seed, throws)
			e.luck = searcher.Luck(&p, move.Throw)
			throws++
		} else {
			choose := m.rival
			if p.Seat == seat {
				choose = m.player
			}
			began := time.Now()
			move = choose(p, choices)
			e.thought = time.Since(began)
		}
		p = yutvalue.After(&p, move)
		e.after = p
		g.events = append(g.events, e)
	}
	g.winner = p.Seat
	return g
}
