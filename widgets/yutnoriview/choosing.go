package yutnoriview

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
)

// These are what a person can do. Each first hurries along whatever is moving.

// isReady hurries, and tells whether there was nothing to hurry and a person is to act in a phase.
func (m *model) isReady(phase yutnori.Phase) bool {
	hurried := m.Hurry()
	return !hurried && m.picture().awaits(phase)
}

func (m *model) throw() { m.flickSticks(art.Flick{}) }

// flickSticks throws, and does not wait for a call to end: whoever has earned another throw is eager.
func (m *model) flickSticks(flick art.Flick) {
	wasReady := m.picture().awaits(yutnori.Throwing)
	m.Hurry()
	if wasReady {
		m.flick = flick
		m.Throw()
		m.flick = art.Flick{}
	}
}

// tapThrow acts on a chip.
func (m *model) tapThrow(throw yutnori.Throw) {
	switch s := m.picture(); {
	case !s.awaits(yutnori.Throwing):
		m.tapChip(throw)
	case s.options.RealSticks:
		m.enterThrow(throw)
	default:
		m.throw()
	}
}

// tapSide is a tap on a side's waiting pieces.
func (m *model) tapSide(seat uint8) {
	if seat == m.standing.Now().state.Seat {
		m.tap(yutnori.Waiting)
	} else {
		m.Hurry()
	}
}

func (m *model) enterThrow(throw yutnori.Throw) {
	m.Hurry()
	if s := m.picture(); s.awaits(yutnori.Throwing) && s.state.Rules.Odds()[throw] > 0 {
		m.Move(yutnori.Move{Throw: throw})
	}
}

// rechoose edits the choice, and works out what it then offers.
func (m *model) rechoose(edit func(*choice)) {
	m.choice.Change(func(c *choice) {
		edit(c)
		c.offer(m.standing.Now().state)
	})
}

// tap moves to a place if that is a destination, and otherwise chooses or lets go of the piece there.
func (m *model) tap(place yutnori.Station) {
	if !m.isReady(yutnori.Moving) {
		return
	}
	s := m.picture()
	for _, w := range slices.Concat(s.ways, s.entries) {
		if w.To == place {
			m.Move(w.Move)
			return
		}
	}
	moves := s.offered(s.state)
	if place == yutnori.Waiting {
		moves = slices.DeleteFunc(moves, func(move yutnori.Move) bool { return move.From != place })
	}
	if len(moves) == 1 && place == moves[0].From {
		m.Move(moves[0]) // there is nothing else that the tap could mean
		return
	}
	switch {
	case s.chosen == yutnori.Home && place == yutnori.Home: // it covers the start, where a new piece is chosen
		place = yutnori.Waiting
	case place == s.chosen:
		place = noStation
	}
	m.rechoose(func(c *choice) { c.chosen, c.cursor = place, yutnori.Move{} })
}

func (m *model) tapChip(throw yutnori.Throw) {
	if !m.isReady(yutnori.Moving) || len(choice{chip: throw}.offered(m.standing.Now().state)) == 0 {
		return
	}
	if throw == m.choice.Now().chip {
		throw = noThrow
	}
	m.rechoose(func(c *choice) { c.chip, c.cursor = throw, yutnori.Move{} })
}

// point moves the keyboard's cursor through the moves on offer.
func (m *model) point(by int) {
	m.Hurry()
	s := m.picture()
	if !s.awaits(yutnori.Moving) {
		return
	}
	moves := s.offered(s.state)
	i := slices.Index(moves, s.cursor)
	if i < 0 {
		i, by = max(0, slices.IndexFunc(moves, func(m yutnori.Move) bool { return m.From == s.chosen })), 0
	}
	m.pointAt(moves[(i+by+len(moves))%len(moves)])
}

func (m *model) pointAt(move yutnori.Move) {
	m.rechoose(func(c *choice) {
		if c.chip != move.Throw {
			c.chip = noThrow
		}
		c.chosen, c.cursor = move.From, move
	})
}

// confirm does the obvious thing in a game that is not over.
func (m *model) confirm() {
	s := m.picture()
	switch moves := s.offered(s.state); {
	case !s.awaits(yutnori.Moving):
		m.throw()
	case m.Hurry():
	case len(moves) == 1:
		m.Move(moves[0])
	case slices.Contains(moves, s.cursor):
		m.Move(s.cursor)
	default:
		m.point(0)
	}
}

func (m *model) toggleHint() {
	m.Hurry()
	s := m.picture()
	if !s.awaits(yutnori.Moving) {
		return
	}
	if s.hint == nil {
		m.askCoach()
		m.NoteHint()
		return
	}
	m.coaching.Cancel()
	m.rechoose(func(c *choice) { c.hint, c.cursor = nil, yutnori.Move{} })
}

// askCoach opens the ranking, and selects its first move once that is known.
func (m *model) askCoach() {
	p := m.standing.Now().state.Position
	m.rechoose(func(c *choice) { c.hint = &ranking{position: p} })
	m.coaching = workOutRanking(m.env.Clock, p, func(known *ranking) {
		m.rechoose(func(c *choice) { c.hint = known })
		if len(known.outlooks) == 0 {
			m.pointAt(known.candidates[0].Move)
		}
	})
}

var throwKeys = map[fyne.KeyName]yutnori.Throw{
	fyne.Key1: yutnori.Do, fyne.Key2: yutnori.Gae, fyne.Key3: yutnori.Geol,
	fyne.Key4: yutnori.Yut, fyne.Key5: yutnori.Mo, fyne.Key6: yutnori.BackDo, fyne.Key7: yutnori.Nak,
}

// choosingKey acts on the keys that throw and move, and tells whether this was one.
func (m *model) choosingKey(key screen.Key) bool {
	throw, isThrow := throwKeys[key.Name]
	switch {
	case controls.IsConfirm(key.Name):
		m.confirm()
	case isThrow && m.standing.Now().state.Phase == yutnori.Throwing:
		m.enterThrow(throw)
	case isThrow:
		m.tapChip(throw)
	case key.Name == fyne.KeyRight || key.Name == fyne.KeyDown:
		m.point(1)
	case key.Name == fyne.KeyLeft || key.Name == fyne.KeyUp:
		m.point(-1)
	case key.Name == fyne.KeyU || key.Name == fyne.KeyBackspace:
		m.Undo()
	default:
		return false
	}
	return true
}
