package window

import "sync"

// wakefulness is what keeps the device from sleeping.
type wakefulness struct {
	// holds counts the calls of KeepAwake that are not released.
	holds int
	// isAwake is what the system was last told.
	isAwake bool
}

// KeepAwake implements screen.Navigator.
func (w *Window) KeepAwake() (release func()) {
	w.holds++
	w.tellWatcher()
	return sync.OnceFunc(func() {
		w.holds--
		w.tellWatcher()
	})
}

func (w *Window) updateAwake() {
	wanted := !w.hidden && (w.holds > 0 || w.top().Awake)
	if wanted != w.isAwake && w.config.SetAwake != nil {
		w.config.SetAwake(wanted)
	}
	w.isAwake = wanted
}
