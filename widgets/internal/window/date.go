package window

import (
	"time"

	"madang/gamecore/schedule"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/zone"
)

// WatchDate keeps the home screen up with the date, for as long as the app runs. It looks often rather than wait for
// midnight, since a timer stands still while a device sleeps. Its timers are apart from the games', which come to rest.
func (w *Window) WatchDate(timers schedule.Clock) {
	const interval = 10 * time.Second
	timers.After(interval, func() {
		w.followDate()
		w.WatchDate(timers)
	})
}

func (w *Window) date() string { return zone.Local(w.env.Clock.Now()).Format(time.DateOnly) }

// followDate builds the home screen anew if it is of another day, unless that would interrupt the player.
func (w *Window) followDate() {
	_, isTyping := w.native.Canvas().Focused().(*controls.Entry)
	if w.base.depth == 0 && w.today != w.date() && !isTyping && !w.isUnderDialog() {
		w.Rebuild()
	}
}
