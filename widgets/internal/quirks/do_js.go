package quirks

import (
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"
)

// Do is fyne.Do, but gives the browser a turn after a slow f. Fyne 2.8.1 would go
// straight on to paint what f has built, and hold the page for both at once.
func Do(f func()) {
	const slow = 12 * time.Millisecond
	fyne.Do(func() {
		start := time.Now()
		f()
		if time.Since(start) > slow {
			waitForBrowser()
		}
	})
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
