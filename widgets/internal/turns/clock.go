package turns

import "time"

// followClock publishes the time left, and again as each second passes while the game is in view.
func (t *Table[O, S, M]) followClock() {
	t.nextSecond.Cancel()
	left, isTimed := t.playing().TimeLeft()
	whole := (left + time.Second - 1).Truncate(time.Second)
	if whole != t.TimeLeft.Now() {
		t.TimeLeft.Publish(whole)
	}
	if isTimed && left > 0 && t.inView {
		const soonest = 100 * time.Millisecond // a room's clock may stand just short of a second
		t.nextSecond = t.env.Clock.After(max(soonest, left-whole+time.Second), t.followClock)
	}
}
