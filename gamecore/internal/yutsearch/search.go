// Package yutsearch looks ahead in yutnori: over every order of spending the
// bank, and over the next throws. Each side plays for its own win.
//
// A move that looks over 2 points worse than the best before any throw is not searched deeper. A search stops
// after 25,000 positions, and the deepest one finished stands. Beneath them all is a hasty search, which follows
// one line through a bank of more than three throws, so that no run of yut and mo stalls it.
package yutsearch

import (
	"context"

	"madang/gamecore/internal/yield"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// Depth is how far a search looks. From zero up, it is the number of throws
// that it looks past after trying every way to spend the bank.
type Depth int8

// hasty is the depth below zero. Of a long bank it follows only the move that
// looks best at once, so its cost is small whatever the bank holds.
const hasty Depth = -1

const (
	// shortBank is the most throws that a hasty search spends in every order.
	shortBank = 3
	// endlessBank is a bank that a hasty search does not follow at all.
	endlessBank = 40
	// margin is how far behind the best a move can look at depth zero and still be searched deeper.
	margin = 0.02
	// usualSearch is a number of positions that most searches stay under, so that their memo never grows.
	usualSearch = 200
	// pollEvery is how many positions pass between looks at the context.
	pollEvery = 16
)

// Option is a legal move and the chances that it leads to.
type Option struct {
	Move    yutnori.Move
	Chances yutvalue.Chances
}

// node is a position without what stays the same throughout a search, which makes it quicker to hash.
type node struct {
	bank   yutnori.Bank
	pieces [yutnori.MaxSides][yutnori.MaxPieces]yutnori.Piece
	seat   uint8
	phase  yutnori.Phase
	depth  Depth
}

// Searcher searches positions of one yutvalue.Kind, on one goroutine.
type Searcher struct {
	ctx   context.Context
	judge *yutvalue.Judge
	memo  map[node]yutvalue.Chances
	// budget is the number of positions that may still be visited. Once it is
	// below zero, the search unwinds and its results mean nothing.
	budget int
}

// New returns a searcher that stops at the judge's values.
func New(judge *yutvalue.Judge) *Searcher {
	return &Searcher{ctx: context.Background(), judge: judge, memo: make(map[node]yutvalue.Chances, usualSearch)}
}

// Shipped returns a new searcher over the data that ships for a position's kind of game.
func Shipped(p *yutnori.Position) *Searcher { return New(yutvalue.ShippedJudge(yutvalue.KindOf(p))) }

// Until makes the searcher give up when ctx ends. Its results then mean nothing.
func (s *Searcher) Until(ctx context.Context) *Searcher {
	s.ctx = ctx
	return s
}

// spend takes one position from the budget, or all of it once the context has ended.
func (s *Searcher) spend() {
	s.budget--
	if s.budget < 0 || s.budget%pollEvery != 0 {
		return
	}
	if err := yield.Poll(s.ctx); err != nil {
		s.budget = -1
	}
}

func (s *Searcher) value(p *yutnori.Position, depth Depth) (chances yutvalue.Chances) {
	if p.Phase == yutnori.Won {
		chances[p.Seat] = 1
		return chances
	}
	if solved, ok := s.judge.Lookup(p); ok {
		return solved
	}
	if depth == hasty && (p.Phase == yutnori.Throwing || yutvalue.BankSize(p) <= shortBank) {
		depth = 0
	}
	key := node{p.Bank, p.Pieces, p.Seat, p.Phase, depth}
	chances, known := s.memo[key]
	if known {
		return chances
	}
	s.spend()
	if s.budget < 0 {
		return chances
	}
	switch {
	case p.Phase == yutnori.Moving:
		chances = s.best(p, depth).Chances
	case depth == 0:
		chances = s.judge.Estimate(p)
	default:
		chances = s.average(p, depth-1)
	}
	s.memo[key] = chances
	return chances
}

// average weighs the chances after each throw by its odds.
func (s *Searcher) average(p *yutnori.Position, depth Depth) (chances yutvalue.Chances) {
	for throw, odds := range p.Rules.Odds() {
		if odds == 0 {
			continue
		}
		next, err := p.Apply(yutnori.Move{Throw: yutnori.Throw(throw)})
		if err != nil { // the bank is full
			return s.judge.Estimate(p)
		}
		for seat, chance := range s.value(&next, depth) {
			chances[seat] += float32(odds) / yutnori.OddsTotal * chance
		}
	}
	return chances
}

// best returns the option that is best for the mover, the first of equals.
func (s *Searcher) best(p *yutnori.Position, depth Depth) Option {
	var buffer [16]Option
	options := buffer[:0]
	switch {
	case depth == hasty && yutvalue.BankSize(p) > shortBank:
		return s.hastily(p)
	case depth <= 0:
		return bestFor(p.Seat, s.appendOptions(options, p, depth))
	}
	options = s.appendOptions(options, p, 0)
	worthy := bestFor(p.Seat, options).Chances[p.Seat] - margin
	deeper := options[:0]
	for _, option := range options {
		if option.Chances[p.Seat] >= worthy {
			next := yutvalue.After(p, option.Move)
			deeper = append(deeper, Option{option.Move, s.value(&next, depth)})
		}
	}
	return bestFor(p.Seat, deeper)
}

func (s *Searcher) appendOptions(options []Option, p *yutnori.Position, depth Depth) []Option {
	var buffer [16]yutnori.Move
	for _, move := range p.AppendMoves(buffer[:0]) {
		next := yutvalue.After(p, move)
		options = append(options, Option{move, s.value(&next, depth)})
	}
	return options
}

// hastily picks a move by the network alone, which sees the rest of the bank as if a throw came first.
func (s *Searcher) hastily(p *yutnori.Position) Option {
	var options []Option
	for _, move := range p.AppendMoves(nil) {
		next := yutvalue.After(p, move)
		if next.Phase == yutnori.Moving {
			options = append(options, Option{move, s.judge.Estimate(&next)})
		} else {
			options = append(options, Option{move, s.value(&next, hasty)})
		}
	}
	best := bestFor(p.Seat, options)
	if yutvalue.BankSize(p) < endlessBank {
		next := yutvalue.After(p, best.Move)
		best.Chances = s.value(&next, hasty)
	}
	return best
}

func bestFor(seat uint8, options []Option) Option {
	best := options[0]
	for _, option := range options[1:] {
		if option.Chances[seat] > best.Chances[seat] {
			best = option
		}
	}
	return best
}
