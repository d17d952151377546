package yutnoriview

import (
	"context"
	"slices"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
)

// These are what a person can do. Each first hurries along whatever is moving.

func (m *model) throw() {
	if !m.animation.Hurry() && m.now.awaits(yutnori.Throwing) && !m.now.options.RealSticks {
		m.cast()
	}
}

func (m *model) enterThrow(throw yutnori.Throw) {
	if m.animation.Hurry(); m.now.awaits(yutnori.Throwing) && m.now.options.RealSticks && m.now.state.Rules.Odds()[throw] > 0 {
		m.play(yutnori.Move{Throw: throw})
	}
}

// tap moves to a place if that is a destination, and otherwise chooses or lets go of the piece there.
func (m *model) tap(place yutnori.Station) {
	s := &m.now
	if m.animation.Hurry() || !s.awaits(yutnori.Moving) {
		return
	}
	if i := slices.IndexFunc(s.ways, func(w way) bool { return w.To == place }); i >= 0 {
		m.play(s.ways[i].Move)
		return
	}
	if moves := s.offered(); len(moves) == 1 && place == moves[0].From {
		m.play(moves[0]) // there is nothing else that the tap could mean
		return
	}
	if place == s.chosen {
		place = noStation
	}
	s.chosen, s.cursor = place, yutnori.Move{}
	m.reoffer()
}

func (m *model) reoffer() {
	m.now.offer()
	m.publish()
}

func (m *model) tapChip(throw yutnori.Throw) {
	s := &m.now
	if m.animation.Hurry() || !s.awaits(yutnori.Moving) || !s.canSpend(throw) {
		return
	}
	if throw == s.chip {
		throw = noThrow
	}
	s.chip, s.cursor = throw, yutnori.Move{}
	m.reoffer()
}

func (s *snapshot) canSpend(throw yutnori.Throw) bool {
	return slices.ContainsFunc(s.state.AppendMoves(nil), func(m yutnori.Move) bool { return m.Throw == throw })
}

// point moves the keyboard's cursor through the moves on offer.
func (m *model) point(by int) {
	s := &m.now
	if m.animation.Hurry() || !s.awaits(yutnori.Moving) {
		return
	}
	moves := s.offered()
	i := slices.Index(moves, s.cursor)
	if i < 0 {
		i, by = max(0, slices.IndexFunc(moves, func(m yutnori.Move) bool { return m.From == s.chosen })), 0
	}
	s.cursor = moves[(i+by+len(moves))%len(moves)]
	s.chosen = s.cursor.From
	m.reoffer()
}

// confirm does the obvious thing in a game that is not over.
func (m *model) confirm() {
	s := &m.now
	switch moves := s.offered(); {
	case m.animation.Hurry():
	case !s.awaits(yutnori.Moving):
		m.throw()
	case len(moves) == 1:
		m.play(moves[0])
	case slices.Contains(moves, s.cursor):
		m.play(s.cursor)
	default:
		m.point(0)
	}
}

func (m *model) toggleHint() {
	s := &m.now
	if m.animation.Hurry(); !s.awaits(yutnori.Moving) {
		return
	}
	m.thinking.Cancel()
	if s.hint != nil {
		s.hint, s.cursor = nil, yutnori.Move{}
		m.reoffer()
		return
	}
	m.slot.NoteHint()
	position := s.state.Position
	m.thinking = m.env.Clock.Work(func(_ context.Context, deliver func(func())) {
		advice := coach.Hint(position)
		deliver(func() {
			s.hint, s.chip, s.chosen, s.cursor = &advice, noThrow, advice.Move.From, advice.Move
			m.reoffer()
		})
	})
}
