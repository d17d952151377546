package yutsearch

import (
	"math"

	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// Effort bounds a search. It counts positions, not time, so that it goes just
// as far on a slow machine.
type Effort struct {
	Depth Depth
	// Proof is the depth of one more search, made in a solved position only. Zero means none.
	Proof Depth
	// Budget is the number of positions to visit. When it runs out, the deepest finished search stands.
	Budget int
}

// exactDepth is the depth at which the search of a solved position counts as
// exact. A turn has no last throw, so some lines must end on the network rather
// than the tablebase; this deep, they are too rare to show in the fourth decimal.
const exactDepth = 5

// Least is the effort of a hasty search alone.
func Least() Effort { return Effort{Depth: hasty} }

// Full is the effort of Master and of the coach.
func Full() Effort { return Effort{Depth: 2, Proof: exactDepth, Budget: 25_000} }

// Result is the outcome of a search. Its Move is set when a throw can be spent.
type Result struct {
	Option
	Exact bool
}

// Search returns the chances in a position of any phase, and the best move if there is one.
func (s *Searcher) Search(p *yutnori.Position, effort Effort) Result {
	s.begin(p)
	result := Result{Option: s.root(p, hasty)}
	if p.Phase == yutnori.Won {
		result.Exact = yutvalue.SolvedRules(p)
		return result
	}
	s.budget = effort.Budget
	deepen := func(depth Depth) {
		if option := s.root(p, depth); s.budget >= 0 {
			result = Result{option, s.proving && depth >= exactDepth}
		}
	}
	for depth := range effort.Depth + 1 {
		deepen(depth)
	}
	if s.proving && effort.Proof > 0 {
		deepen(effort.Proof)
	}
	return result
}

// Glance returns every legal move with its chances after a hasty search.
func (s *Searcher) Glance(p *yutnori.Position) []Option {
	s.begin(p)
	return s.appendOptions(nil, p, hasty)
}

// Survey returns every legal move with its chances, all at the deepest depth that one budget reaches.
func (s *Searcher) Survey(p *yutnori.Position, effort Effort) []Option {
	options := s.Glance(p)
	s.budget = effort.Budget
	for depth := range effort.Depth + 1 {
		if deeper := s.appendOptions(nil, p, depth); s.budget >= 0 {
			options = deeper
		}
	}
	return options
}

// begin readies the searcher for a hasty search, which needs no budget.
func (s *Searcher) begin(p *yutnori.Position) {
	// Clearing a map costs as much as it ever held, so a large one is dropped.
	const large = 200
	if len(s.memo) > large {
		s.memo = map[node]yutvalue.Chances{}
	}
	clear(s.memo)
	s.budget = math.MaxInt
	s.proving = yutvalue.Solved(p)
}

func (s *Searcher) root(p *yutnori.Position, depth Depth) Option {
	if p.Phase == yutnori.Moving {
		return s.best(p, depth)
	}
	return Option{Chances: s.value(p, depth)}
}
