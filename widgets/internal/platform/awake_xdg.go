//go:build !windows && !darwin && !android && !js

package platform

import (
	"sync"

	"fyne.io/fyne/v2"
)

var (
	// awakeWish holds the last wish that the desktop has not been told.
	awakeWish   = make(chan bool, 1)
	tellDesktop = sync.OnceFunc(func() {
		go func() {
			for awake := range awakeWish {
				fyne.CurrentApp().Driver().SetDisableScreenBlanking(awake)
			}
		}()
	})
)

// SetAwake keeps the desktop from going idle, and so from blanking or sleeping, or lets it again.
// Fyne 2.8.1 waits for D-Bus with no time limit, so another goroutine asks.
func SetAwake(awake bool) {
	tellDesktop()
	select {
	case <-awakeWish:
	default:
	}
	awakeWish <- awake
}
