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
	// Solve works a position out exactly where that can be done, whatever the depth and the budget.
	Solve bool
	// Budget is the number of positions to visit. When it runs out, the deepest finished search stands.
	Budget int
}

// Least is the effort of a hasty search alone.
func Least() Effort { return Effort{Depth: hasty} }

// Full is the effort of Master and of the coach.
func Full() Effort { return Effort{Depth: 2, Solve: true, Budget: 25_000} }

// Result is the outcome of a search. Its Move is set when a throw can be spent.
type Result struct {
	Option
	Exact bool
}

// Search returns the chances in a position of any phase, and the best move if there is one.
func (s *Searcher) Search(p *yutnori.Position, effort Effort) Result {
	s.begin()
	switch {
	case p.Phase == yutnori.Won:
		return Result{s.root(p, hasty), yutvalue.SolvedRules(p)}
	case effort.Solve && yutvalue.Exact(p):
		return Result{s.solve(p), true}
	}
	result := Result{Option: s.root(p, hasty)}
	s.budget = effort.Budget
	for depth := range effort.Depth + 1 {
		if option := s.root(p, depth); s.budget >= 0 {
			result.Option = option
		}
	}
	return result
}

func (s *Searcher) solve(p *yutnori.Position) Option {
	if p.Phase == yutnori.Moving {
		return bestFor(p.Seat, s.solveMoves(p))
	}
	return Option{Chances: s.judge.NewEnding().Chances(p)}
}

func (s *Searcher) solveMoves(p *yutnori.Position) (options []Option) {
	ending := s.judge.NewEnding()
	for _, move := range p.AppendMoves(nil) {
		next := yutvalue.After(p, move)
		options = append(options, Option{move, ending.Chances(&next)})
	}
	return options
}

// Glance returns every legal move with its chances after a hasty search.
func (s *Searcher) Glance(p *yutnori.Position) []Option {
	s.begin()
	return s.appendOptions(nil, p, hasty)
}

// Survey returns every legal move with its chances: solved, or else all at the deepest depth that one budget reaches.
func (s *Searcher) Survey(p *yutnori.Position, effort Effort) (options []Option, exact bool) {
	if effort.Solve && yutvalue.Exact(p) {
		return s.solveMoves(p), true
	}
	options = s.Glance(p)
	s.budget = effort.Budget
	for depth := range effort.Depth + 1 {
		if deeper := s.appendOptions(nil, p, depth); s.budget >= 0 {
			options = deeper
		}
	}
	return options, false
}

// begin readies the searcher for a hasty search, which needs no budget.
func (s *Searcher) begin() {
	// Clearing a map costs as much as it ever held, so a large one is dropped.
	const large = 200
	if len(s.memo) > large {
		s.memo = map[node]yutvalue.Chances{}
	}
	clear(s.memo)
	s.budget = math.MaxInt
}

func (s *Searcher) root(p *yutnori.Position, depth Depth) Option {
	if p.Phase == yutnori.Moving {
		return s.best(p, depth)
	}
	return Option{Chances: s.value(p, depth)}
}
