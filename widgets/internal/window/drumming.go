package window

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/schedule"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/touch"
)

// drumming keeps a result on screen while the tapping that led up to it goes on.
type drumming struct {
	confirms touch.Drumming
	dimmed   []*controls.Button
	relight  schedule.Stop
}

func (w *Window) showsResult() bool { return w.top().ShowsResult != nil && w.top().ShowsResult() }

// noteKey tells whether a key is one more Enter or Space for a game that has ended.
// Any other key but an arrow, which is drummed along with them, shows that the player is looking.
func (w *Window) noteKey(name fyne.KeyName, isArrow bool) (isStray bool) {
	if controls.IsConfirm(name) {
		return w.confirms.IsStray(touch.Event{When: w.env.Clock.Now()}, w.showsResult())
	}
	if !isArrow {
		w.confirms.Forget()
	}
	return false
}

// dimWhileDrummed greys the main button and any that was pressed, so that whoever did mean it sees to wait.
func (w *Window) dimWhileDrummed(pressed fyne.CanvasObject) {
	w.lightButtons()
	layout.Walk(w.top().Content, func(o fyne.CanvasObject) {
		if button, ok := o.(*controls.Button); ok && (o == pressed || button.IsMain()) {
			button.SetDimmed(true)
			w.dimmed = append(w.dimmed, button)
		}
	})
	w.relight = w.env.Clock.After(touch.DrummingPause, w.lightButtons)
}

func (w *Window) lightButtons() {
	w.relight.Cancel()
	for _, button := range w.dimmed {
		button.SetDimmed(false)
	}
	w.dimmed = nil
}

func (w *Window) forgetDrumming() {
	w.fingers.ForgetDrumming()
	w.confirms.Forget()
	w.lightButtons()
}
