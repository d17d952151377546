package zone

import (
	"syscall/js"
	"time"
)

func locationAt(t time.Time) *time.Location {
	minutesBehind := js.Global().Get("Date").New(t.UnixMilli()).Call("getTimezoneOffset").Float()
	return time.FixedZone("", int(-60*minutesBehind))
}
