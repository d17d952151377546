package main

import (
	"fmt"
	"log"
	"math/rand/v2"

	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/puzzle"
)

const (
	// mostThrows and mostAnswers keep a puzzle within what a person can think through.
	mostThrows  = 3
	mostAnswers = 30
	// mostFromAGame keeps the puzzles unlike each other.
	mostFromAGame = 2
	// mostGamesAPuzzle ends a search for kinds that play does not give.
	mostGamesAPuzzle = 100
)

// miner gathers a set.
type miner struct {
	searcher *yutsearch.Searcher
	seed     uint64
	quota    quota
	seen     map[yutnori.Position]bool
	set      []puzzle.Puzzle
	// searched and rolledOut count the candidates that were put to each test.
	searched, rolledOut int
}

// mine returns so many puzzles, in random order.
func mine(count int, seed uint64, progress *log.Logger) ([]puzzle.Puzzle, error) {
	const reportEvery = 200
	m := miner{searcher: newSearcher(), seed: seed, quota: quota{size: count}, seen: map[yutnori.Position]bool{}}
	random := rand.New(rand.NewPCG(seed, 0))
	for games := 1; len(m.set) < count; games++ {
		if games > mostGamesAPuzzle*count {
			return nil, fmt.Errorf("%d games gave only %d of %d puzzles", games-1, len(m.set), count)
		}
		met := playGame(random)
		random.Shuffle(len(met), func(i, j int) { met[i], met[j] = met[j], met[i] })
		enough := min(len(m.set)+mostFromAGame, count)
		for _, p := range met {
			if len(m.set) < enough {
				m.consider(p)
			}
		}
		if games%reportEvery == 0 || len(m.set) == count {
			progress.Printf("%d games: %d searched deeper, %d rolled out, %d kept",
				games, m.searched, m.rolledOut, len(m.set))
		}
	}
	random.Shuffle(count, func(i, j int) { m.set[i], m.set[j] = m.set[j], m.set[i] })
	return m.set, nil
}

// consider keeps a position if it passes every test, the cheapest first.
func (m *miner) consider(p yutnori.Position) {
	if m.seen[p] || len(p.Bank.Throws()) > mostThrows {
		return
	}
	m.seen[p] = true
	if !m.wants(newStudy(m.searcher, p, yutsearch.Least())) {
		return
	}
	master := newStudy(m.searcher, p, yutsearch.Full())
	if !m.wants(master) {
		return
	}
	m.searched++
	deep := newStudy(m.searcher, p, deeper())
	if deep.best().End != master.best().End || !m.wants(deep) {
		return
	}
	m.rolledOut++
	if lead := deep.rollOut(m.searcher, m.seed); lead.clears() {
		k := deep.kind()
		m.set = append(m.set, puzzle.Puzzle{Position: p, Solution: deep.best().Moves, Grade: k.grade, Theme: k.theme})
		m.quota.take(k)
	}
}

func (m *miner) wants(s study) bool {
	winsOnTheSpot := s.best().End.Phase == yutnori.Won
	if s.gap() < minedGap || len(s.answers) > mostAnswers || winsOnTheSpot {
		return false
	}
	k := s.kind()
	// Between two answers a guess does too well for a higher grade.
	guessable := len(s.answers) == 2 && k.grade != puzzle.Easy
	return k.theme != puzzle.AnyTheme && !guessable && m.quota.allows(k)
}

// newSearcher returns a searcher for two sides on the plain board, as every puzzle is.
func newSearcher() *yutsearch.Searcher {
	return yutsearch.New(yutvalue.ShippedJudge(yutvalue.Kind{Sides: 2}))
}
