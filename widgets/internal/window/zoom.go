package window

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// fit puts the scale for a size of window in force, and tells whether it is a new one.
func (w *Window) fit(size fyne.Size) bool {
	before := w.scale
	w.scale = look.ScaleFor(size, w.env.Settings.TextSize)
	look.SetScale(w.scale)
	return w.scale != before
}

// arrange builds the pages anew when the window has grown into another scale.
// A game on top goes on meanwhile, so its page is neither left nor entered.
func (w *Window) arrange(size fyne.Size) {
	_, isTyping := w.native.Canvas().Focused().(*controls.Entry) // a tablet's keyboard shrinks the window
	switch {
	case isTyping || !w.fit(size):
	case w.sheet != nil:
		w.Rebuild()
	default:
		w.fingers.Cancel()
		w.build(w.base.depth)
	}
	w.root.Resize(size)
}

// fullScreenItems is the menu's way to F11, where there is a window to fill the screen with.
func (w *Window) fullScreenItems() []screen.MenuItem {
	if fyne.CurrentDevice().IsMobile() {
		return nil
	}
	key := "app.full-screen"
	if w.native.FullScreen() {
		key = "app.leave-full-screen"
	}
	return []screen.MenuItem{{Title: w.env.Say(key), Do: w.toggleFullScreen}}
}

func (w *Window) toggleFullScreen() { w.native.SetFullScreen(!w.native.FullScreen()) }
