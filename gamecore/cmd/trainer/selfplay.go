package main

import (
	"math/rand/v2"

	"madang/gamecore/internal/neural"
	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/internal/yuttest"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// example is a position in which a throw is owed, and what the network should say of it.
type example struct {
	inputs []neural.Input
	// byTurn holds the chances in the network's order, the mover first.
	byTurn [yutnori.MaxSides]float32
}

// selfPlayer makes examples. Each one's target is the average over all throws
// of the best reply, which has none of the noise of a single throw or result.
type selfPlayer struct {
	kind     yutvalue.Kind
	judge    *yutvalue.Judge
	searcher *yutsearch.Searcher
	random   *rand.Rand
	// surprise sums the squared gaps between the network and its targets.
	surprise float64
	examples int
}

func newSelfPlayer(network *neural.Network, kind yutvalue.Kind, random *rand.Rand) *selfPlayer {
	judge := yutvalue.NewJudge(yutvalue.ShippedTablebase(), network)
	return &selfPlayer{kind: kind, judge: judge, searcher: yutsearch.New(judge), random: random}
}

// game plays one game and yields its examples.
func (s *selfPlayer) game(yield func(example) bool) {
	p := yutnori.Position{Rules: s.drawRules(), Sides: s.kind.Sides}
	if s.kind.Marked {
		p.Rules = s.withMarks(p.Rules)
	}
	// Careless sides show the network the positions that people get into. They
	// do not taint the targets, which assume the best reply.
	var carelessness [yutnori.MaxSides]float64
	for seat := range carelessness {
		carelessness[seat] = []float64{0.02, 0.02, 0.1, 0.5}[s.random.IntN(4)]
	}
	for p.Phase != yutnori.Won {
		var move yutnori.Move
		switch {
		case p.Phase == yutnori.Throwing:
			if !yield(s.exampleOf(&p)) {
				return
			}
			move.Throw = p.Rules.Cast(s.random.Uint64(), 0)
		case s.random.Float64() < carelessness[p.Seat]:
			moves := p.AppendMoves(nil)
			move = moves[s.random.IntN(len(moves))]
		default:
			move = s.searcher.Search(&p, yutsearch.Least()).Move
		}
		p = yutvalue.After(&p, move)
	}
}

func (s *selfPlayer) exampleOf(p *yutnori.Position) example {
	target := s.searcher.Search(p, yutsearch.Effort{Depth: 1, Budget: 2_000}).Chances
	gap := float64(target[p.Seat] - s.judge.Estimate(p)[p.Seat])
	s.surprise += gap * gap
	s.examples++
	e := example{inputs: yutvalue.AppendInputs(nil, p)}
	for turn := range p.Sides {
		e.byTurn[turn] = target[yutvalue.SeatAfter(p, turn)]
	}
	return e
}

// drawRules favours the presets and four pieces, and reaches every combination.
func (s *selfPlayer) drawRules() yutnori.Rules {
	rules := yutnori.Standard()
	switch draw := s.random.Float64(); {
	case draw < 0.15:
		rules = yutnori.Family()
	case draw < 0.6:
		for _, houseRule := range rules.Switches() {
			*houseRule.On = s.random.Float64() < 0.35
		}
	}
	if s.random.Float64() < 0.25 {
		rules.Pieces = 1 + uint8(s.random.IntN(yutnori.MaxPieces-1))
	}
	return rules
}

// withMarks puts Festival's marks on one board in twenty, and random ones on the rest.
func (s *selfPlayer) withMarks(rules yutnori.Rules) yutnori.Rules {
	if s.random.IntN(20) == 0 {
		rules.Marks = yutnori.Festival().Marks
		return rules
	}
	return yuttest.WithRandomMarks(rules, s.random)
}
