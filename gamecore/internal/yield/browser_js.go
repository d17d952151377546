package yield

import (
	"syscall/js"
	"time"
)

// stint is how long work may hold the thread.
const stint = 8 * time.Millisecond

// With one thread and no interruptions, these need no lock.
var (
	resumed time.Time
	// waiting is closed once the browser has run. All workers wait for the same
	// one: if each slept by itself, two could pass the thread between them for ever.
	waiting chan struct{}
	// A message comes back as soon as the browser is free, and a timer 4 ms later.
	messages = js.Global().Get("MessageChannel").New()
	resume   = js.FuncOf(func(js.Value, []js.Value) any {
		close(waiting)
		resumed = time.Now()
		waiting = nil
		return nil
	})
)

// ToBrowser waits for the browser to draw and to take input, once work has held
// the thread for a stint. A callback from JavaScript must not call it.
func ToBrowser() {
	if time.Since(resumed) < stint {
		return
	}
	if waiting == nil {
		waiting = make(chan struct{})
		messages.Get("port1").Set("onmessage", resume)
		messages.Get("port2").Call("postMessage", nil)
	}
	<-waiting
}
