package window

import (
	"cmp"

	"madang/widgets/internal/look"
	"madang/widgets/internal/words"
)

// Shown is what the system around the window may need to know of the top screen.
type Shown struct {
	// Level counts the screens over the home screen.
	Level int
	// Awake asks for the display to stay lit.
	Awake bool
	// Language is empty for the system's.
	Language words.Language
	Theme    look.Theme
}

// Watch tells of the top screen now, and whenever one comes into view.
func (w *Window) Watch(watcher func(Shown)) {
	w.watcher = watcher
	w.tellWatcher()
}

func (w *Window) tellWatcher() {
	if w.top() == nil { // the first screen is yet to be built
		return
	}
	w.updateAwake()
	if w.watcher == nil {
		return
	}
	w.watcher(Shown{
		Level: len(w.stack) - 1, Awake: w.isAwake,
		Language: cmp.Or(w.config.Language, w.env.Settings.Language), Theme: w.env.Settings.Theme,
	})
}

// Back does what Esc does.
func (w *Window) Back() { w.back() }
