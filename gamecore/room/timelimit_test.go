package room_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"madang/gamecore/room/server"
)

func TestTheServerCallsTimeAndKeepsTheClockOverARestart(t *testing.T) {
	var due func()
	r := newRig(t, func(c *server.Config) {
		c.AfterFunc = func(_ time.Duration, f func()) *time.Timer {
			due = f
			return time.NewTimer(time.Hour)
		}
	}).open(`{"game":"yutnori","lobby":true,"elapsed":60000,"options":{"rules":{"pieces":2},"realSticks":true,
		"sides":[{},{}],"minutes":10,"stake":{"ready":"dishes"}}}`)
	r.now = r.now.Add(time.Hour)
	r.expect(200, "POST ROOM/start", r.owner, "")
	r.now = r.now.Add(4 * time.Minute)
	r.server.Stop()
	r.now = r.now.Add(time.Hour)
	r.restart()
	if v := r.view(); v.TimeLeft != (5*time.Minute).Milliseconds() || v.Stake.Ready != "dishes" {
		t.Fatal(r.text())
	}
	r.now = r.now.Add(5 * time.Minute)
	due()
	if !strings.Contains(r.text(), `"lastRound":true`) || r.view().TimeLeft != 0 {
		t.Fatal(r.text())
	}
	r.play(r.owner, "gae gae:w-2 do do:w-1")
	if v := r.view(); v.Turn != nil || *v.Winner != 0 || !slices.Equal(v.Debtors, []int{1}) {
		t.Error(r.text())
	}
}
