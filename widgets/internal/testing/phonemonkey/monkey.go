//go:build mobile

package main

import (
	"io"
	"log"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/internal/driver/mobile/event/key"
	"fyne.io/fyne/v2/internal/driver/mobile/event/touch"
)

var (
	back  = key.Event{Code: key.CodeBackButton, Rune: -1}
	space = key.Event{Code: key.CodeSpacebar, Rune: ' '}
)

// A hardware keyboard's keys, and a syllable as a soft keyboard sends it.
var strokes = []key.Event{
	{Code: key.CodeTab, Rune: '\t'}, {Code: key.CodeTab, Rune: '\t', Modifiers: key.ModShift},
	{Code: key.CodeReturnEnter, Rune: '\n'}, {Code: key.CodeDeleteBackspace, Rune: -1},
	{Code: key.CodeW, Rune: 'w'}, {Code: key.CodeA, Rune: 'a'},
	{Code: key.CodeS, Rune: 's'}, {Code: key.CodeD, Rune: 'd'},
	{Code: key.CodeP, Rune: 'p'}, {Code: key.CodeH, Rune: 'h'},
	{Code: key.CodeU, Rune: 'u'}, {Code: key.CodeN, Rune: 'n'},
	{Code: key.Code1, Rune: '1'}, {Code: key.CodeDownArrow, Rune: -1}, {Code: key.CodePageDown, Rune: -1}, {Rune: '윷'},
}

type monkey struct {
	phone  *phone
	random *rand.Rand
	trail  *log.Logger
	seen   sight
}

func newMonkey(p *phone, seed uint64, trail io.Writer) *monkey {
	return &monkey{phone: p, random: rand.New(rand.NewPCG(seed, 0)), trail: log.New(trail, "", 0)}
}

// act sends one gesture, key or change of the device, and lets a frame or two pass.
func (m *monkey) act() {
	wasTyping := m.seen.typing
	m.phone.do(func() { m.seen = look() })
	m.trail.Printf("sees %q", m.seen.buttons)
	if m.seen.typing != wasTyping { // as on Android, the inset comes after the focus
		m.trail.Println("keyboard", m.seen.typing)
		m.phone.showKeyboard(m.seen.typing)
	}
	switch roll := m.random.IntN(100); {
	case roll < 1:
		m.press(back)
	case roll < 10:
		m.press(space) // the screen's main action
	case roll < 55:
		m.tap(0)
	case roll < 65:
		m.swipe(func() {})
	case roll < 73:
		m.swipe(func() { m.tap(1) })
	case roll < 79:
		m.changeThumbs()
	case roll < 90:
		m.press(strokes[m.random.IntN(len(strokes))])
		m.press(strokes[m.random.IntN(len(strokes))])
	case roll < 93:
		m.swipe(m.rotate)
	case roll < 96:
		m.leaveAndReturn()
	case roll < 97:
		m.trail.Println("dark mode")
		m.phone.flipDarkMode()
	case roll < 98:
		m.trail.Println("inset")
		m.phone.showKeyboard(m.random.IntN(2) == 0)
	default:
		m.phone.wait(30)
	}
	m.phone.wait(m.random.IntN(3))
}

// aim mostly returns a point anywhere, which favours boards and pads and so keeps
// a game going. Otherwise all controls are alike, however small.
func (m *monkey) aim() fyne.Position {
	target := m.seen.whole
	if pick := m.random.IntN(5*len(m.seen.controls) + 1); pick < len(m.seen.controls) {
		target = m.seen.controls[pick]
	}
	return target.point(m.random.Float32(), m.random.Float32())
}

func (m *monkey) touch(finger touch.Sequence, kind touch.Type, at fyne.Position) {
	m.trail.Println("finger", finger, kind, at)
	m.phone.touch(finger, kind, at)
}

func (m *monkey) press(stroke key.Event) {
	m.trail.Println(stroke)
	m.phone.press(stroke)
}

func (m *monkey) rotate() {
	m.trail.Println("rotate")
	m.phone.rotate()
}

func (m *monkey) tap(finger touch.Sequence) {
	at := m.aim()
	m.touch(finger, touch.TypeBegin, at)
	m.touch(finger, touch.TypeEnd, at)
}

func (m *monkey) swipe(midway func()) {
	from, to := m.aim(), m.aim()
	m.touch(0, touch.TypeBegin, from)
	m.touch(0, touch.TypeMove, fyne.NewPos((from.X+to.X)/2, (from.Y+to.Y)/2))
	midway()
	m.phone.wait(1)
	m.touch(0, touch.TypeMove, to)
	m.touch(0, touch.TypeEnd, to)
}

// changeThumbs lifts the first finger while the second is down, and slides the second.
func (m *monkey) changeThumbs() {
	first, second, last := m.aim(), m.aim(), m.aim()
	m.touch(0, touch.TypeBegin, first)
	m.touch(1, touch.TypeBegin, second)
	m.phone.wait(1)
	m.touch(0, touch.TypeEnd, first)
	m.touch(1, touch.TypeMove, last)
	m.touch(1, touch.TypeEnd, last)
}

// leaveAndReturn hides the app under a finger, whose end the system never reports.
func (m *monkey) leaveAndReturn() {
	m.touch(0, touch.TypeBegin, m.aim())
	m.trail.Println("hide")
	m.phone.hide()
	m.phone.wait(1 + m.random.IntN(10))
	m.trail.Println("show")
	m.phone.show()
}
