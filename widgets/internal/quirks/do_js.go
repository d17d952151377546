package quirks

import (
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"
)

// steps holds the running Do's function, and then what that has asked to paint ahead.
var steps []func(scale float32)

// Do is fyne.Do, but gives the browser turns while it is slow. Fyne 2.8.1 would go
// straight on to paint all that f has built, and hold the page for the whole of it.
func Do(f func()) {
	const stint = 12 * time.Millisecond
	fyne.Do(func() {
		scale := fyne.CurrentApp().Driver().AllWindows()[0].Canvas().Scale()
		start := time.Now()
		for steps = append(steps, func(float32) { f() }); len(steps) > 0; steps = steps[1:] {
			steps[0](scale)
			if time.Since(start) > stint {
				waitForBrowser()
				start = time.Now()
			}
		}
	})
}

// PaintAhead has paint called at the end of the running Do, if any, and so before the frame.
func PaintAhead(paint func(scale float32)) {
	if len(steps) > 0 {
		steps = append(steps, paint)
	}
}

func waitForBrowser() {
	turn := make(chan struct{})
	end := js.FuncOf(func(js.Value, []js.Value) any {
		close(turn)
		return nil
	})
	defer end.Release()
	js.Global().Call("setTimeout", end)
	<-turn
}
