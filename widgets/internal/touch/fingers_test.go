package touch

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"madang/widgets/internal/layout"
)

// table is a screen with two keys side by side, each 100 units square.
type table struct {
	Fingers
	left, right *key
	heard       []string
	now         time.Time
	ended       bool
}

type key struct {
	canvas.Rectangle
	hear    func(what string)
	repeats bool
}

func (k *key) Tapped(*fyne.PointEvent)          { k.hear("tap") }
func (k *key) TappedSecondary(*fyne.PointEvent) { k.hear("long press") }
func (k *key) TouchCancel(*mobile.TouchEvent)   { k.hear("cancel") }
func (k *key) Repeats() bool                    { return k.repeats }
func (*key) TouchDown(*mobile.TouchEvent)       {}
func (*key) TouchUp(*mobile.TouchEvent)         {}

func newTable() *table {
	s := &table{}
	newKey := func(name string, x float32) *key {
		k := &key{hear: func(what string) { s.heard = append(s.heard, name+" "+what) }}
		layout.Place(k, x, 0, 100, 100)
		return k
	}
	s.left, s.right = newKey("left", 0), newKey("right", 100)
	screen := container.NewWithoutLayout(s.left, s.right)
	s.Screen = func() fyne.CanvasObject { return screen }
	s.OnSecondTap = func() { s.heard = append(s.heard, "hurry") }
	s.OnHandled = func() {}
	s.ShowsResult = func() bool { return s.ended }
	s.OnStray = func(fyne.CanvasObject) { s.heard = append(s.heard, "stray") }
	return s
}

func (s *table) at(finger int, x float32) Event { return Event{finger, fyne.NewPos(x, 50), s.now} }

func (s *table) pass(d time.Duration) { s.now = s.now.Add(d) }

func (s *table) tap(x float32) {
	s.Down(s.at(0, x))
	s.Up(s.at(0, x))
}

func TestGestures(t *testing.T) {
	test.NewTempApp(t)
	for name, c := range map[string]struct {
		play func(*table)
		want []string
	}{
		"a shaky press taps what it came down on": {func(s *table) {
			s.Down(s.at(0, 95))
			s.Move(s.at(0, 95+wobble))
			s.Up(s.at(0, 95+wobble))
		}, []string{"left tap"}},
		"a slide taps nothing": {func(s *table) {
			s.Down(s.at(0, 50))
			s.Move(s.at(0, 150))
			s.Up(s.at(0, 150))
		}, []string{"left cancel"}},
		"a long press": {func(s *table) {
			s.Down(s.at(0, 50))
			s.pass(longPress)
			s.Up(s.at(0, 50))
		}, []string{"left long press"}},
		"each finger has its own key": {func(s *table) {
			s.Down(s.at(0, 50))
			s.Down(s.at(1, 150))
			s.Up(s.at(1, 150))
			s.Up(s.at(0, 50))
		}, []string{"right tap", "left tap"}},
		"a key hidden under the finger is not tapped": {func(s *table) {
			s.Down(s.at(0, 50))
			s.left.Hide()
			s.Up(s.at(0, 50))
		}, nil},
		"a touch that never ended is cancelled by the next": {func(s *table) {
			s.Down(s.at(0, 50))
			s.tap(150)
		}, []string{"left cancel", "right tap"}},
		"a double tap acts once, and a third tap again": {func(s *table) {
			s.tap(50)
			s.tap(50)
			s.tap(50)
		}, []string{"left tap", "hurry", "left tap"}},
		"drumming leaves a result alone until it pauses": {func(s *table) {
			s.tap(50)
			s.ended = true
			for range 2 {
				s.pass(DrummingPause)
				s.tap(70)
			}
			s.pass(DrummingPause + time.Millisecond)
			s.tap(70)
		}, []string{"left tap", "stray", "stray", "left tap"}},
		"a tap elsewhere on a result is meant": {func(s *table) {
			s.tap(50)
			s.ended = true
			s.tap(150)
		}, []string{"left tap", "right tap"}},
		"a finger that was down as the game ended taps nothing": {func(s *table) {
			s.Down(s.at(0, 50))
			s.pass(time.Minute)
			s.ended = true
			s.Up(s.at(0, 50))
			s.tap(50)
		}, []string{"stray"}},
		"a later tap is no double": {func(s *table) {
			s.tap(50)
			s.pass(doubleTapTime + time.Millisecond)
			s.tap(50)
		}, []string{"left tap", "left tap"}},
		"a farther tap is no double": {func(s *table) {
			s.tap(50)
			s.tap(50 + doubleTapReach + 1)
		}, []string{"left tap", "left tap"}},
		"a repeater takes both taps, but not one meant for its neighbour": {func(s *table) {
			s.left.repeats, s.right.repeats = true, true
			s.tap(95)
			s.tap(95)
			s.tap(105)
		}, []string{"left tap", "left tap", "hurry"}},
	} {
		s := newTable()
		c.play(s)
		if !slices.Equal(s.heard, c.want) {
			t.Errorf("%s: heard %q, want %q", name, s.heard, c.want)
		}
	}
}
