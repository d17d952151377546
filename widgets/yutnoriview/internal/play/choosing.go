package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
)

// These are what a person can do. Each first hurries along whatever is moving.

// hurryToMove hurries, and tells whether there was nothing to hurry and a person is to move.
func (m *Model) hurryToMove() bool {
	hurried := m.Hurry()
	return !hurried && m.picture().Awaits(yutnori.Moving)
}

// ThrowSticks throws with no flick.
func (m *Model) ThrowSticks() { m.flickSticks(art.Flick{}) }

// flickSticks throws, and does not wait for a call to end: whoever has earned another throw is eager.
func (m *Model) flickSticks(flick art.Flick) {
	wasReady := m.picture().Awaits(yutnori.Throwing)
	m.Hurry()
	if wasReady {
		m.flick = flick
		m.Throw()
		m.flick = art.Flick{}
	}
}

// tapThrow acts on a chip.
func (m *Model) tapThrow(throw yutnori.Throw) {
	switch s := m.picture(); {
	case !s.Awaits(yutnori.Throwing):
		m.tapChip(throw)
	case s.Options.RealSticks:
		m.enterThrow(throw)
	default:
		m.ThrowSticks()
	}
}

// tapSide is a tap on a side's waiting pieces.
func (m *Model) tapSide(seat uint8) {
	if seat == m.Standing.Now().State.Seat {
		m.tap(yutnori.Waiting)
	} else {
		m.Hurry()
	}
}

func (m *Model) enterThrow(throw yutnori.Throw) {
	m.Hurry()
	if s := m.picture(); s.Awaits(yutnori.Throwing) && s.State.Rules.Odds()[throw] > 0 {
		m.Move(yutnori.Move{Throw: throw})
	}
}

// rechoose edits the choice, and works out what it then offers.
func (m *Model) rechoose(edit func(*guide.Choice)) {
	m.choice.Change(func(c *guide.Choice) {
		edit(c)
		s := m.Standing.Now()
		if m.Config.Lesson != nil {
			c.Only = m.Config.Lesson.Only(s.Moves)
		}
		c.Offer(s.State, s.Options.Missions)
	})
}

// tap moves to a place if that is a destination, and otherwise chooses or lets go of the piece there.
func (m *Model) tap(place yutnori.Station) {
	ready := m.hurryToMove()
	if !ready {
		return
	}
	s := m.picture()
	if move, found := s.MoveAt(s.State, place); found {
		m.Move(move)
		return
	}
	m.rechoose(func(c *guide.Choice) { c.Pick(place) })
}

func (m *Model) tapChip(throw yutnori.Throw) {
	ready := m.hurryToMove()
	narrowed := guide.Choice{Chip: throw, Only: m.choice.Now().Only}
	if !ready || len(narrowed.Offered(m.Standing.Now().State)) == 0 {
		return
	}
	m.rechoose(func(c *guide.Choice) { c.Narrow(throw) })
}

// point moves the keyboard's cursor through the moves on offer.
func (m *Model) point(by int) {
	m.Hurry()
	s := m.picture()
	if !s.Awaits(yutnori.Moving) {
		return
	}
	moves := s.Offered(s.State)
	i := slices.Index(moves, s.Cursor)
	if i < 0 {
		i, by = max(0, slices.IndexFunc(moves, func(m yutnori.Move) bool { return m.From == s.Chosen })), 0
	}
	m.pointAt(moves[(i+by+len(moves))%len(moves)])
}

func (m *Model) pointAt(move yutnori.Move) { m.rechoose(func(c *guide.Choice) { c.Point(move) }) }

// confirm is the big button in a game that is not over: it throws, makes the move that is shown, or shows one.
func (m *Model) confirm() {
	s := m.picture()
	if !s.Awaits(yutnori.Moving) {
		m.ThrowSticks()
		return
	}
	wasMoving := m.Hurry()
	switch move, isReady := s.Ready(); {
	case wasMoving:
	case isReady:
		m.Move(move)
	case s.Hint != nil || m.Config.NoThrows: // a puzzle suggests nothing
		m.point(0)
	default:
		plain, _ := m.Rules().Suggest(s.State) // a person is to move, so there is one
		m.rechoose(func(c *guide.Choice) { c.Show(plain) })
	}
}

var throwKeys = map[fyne.KeyName]yutnori.Throw{
	fyne.Key1: yutnori.Do, fyne.Key2: yutnori.Gae, fyne.Key3: yutnori.Geol,
	fyne.Key4: yutnori.Yut, fyne.Key5: yutnori.Mo, fyne.Key6: yutnori.BackDo, fyne.Key7: yutnori.Nak,
}

// ChoosingKey acts on the keys that throw and move, and tells whether this was one.
func (m *Model) ChoosingKey(key screen.Key) bool {
	throw, isThrow := throwKeys[key.Name]
	switch {
	case controls.IsConfirm(key.Name):
		m.confirm()
	case isThrow && m.Standing.Now().State.Phase == yutnori.Throwing:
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
