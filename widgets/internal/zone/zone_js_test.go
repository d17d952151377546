package zone

import (
	"syscall/js"
	"testing"
	"time"
)

func TestEachDateHasItsOwnSummerTimeInTheZoneOfNow(t *testing.T) {
	july := time.Date(2026, time.July, 1, 10, 0, 0, 0, time.UTC)
	for name, want := range map[string][2]string{
		"Europe/Berlin": {"2026-07-01 12:00", "2026-12-01 11:00"},
		"Asia/Seoul":    {"2026-07-01 19:00", "2026-12-01 19:00"},
	} {
		js.Global().Get("process").Get("env").Set("TZ", name) // Node.js follows it at once
		if got := [2]string{Stamp(july), Stamp(july.AddDate(0, 5, 0))}; got != want {
			t.Errorf("in %s: %q, want %q", name, got, want)
		}
	}
}
