// Package realtimetest gives tests a finger for the real-time games.
package realtimetest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"madang/gamecore/grid"
	"madang/widgets/internal/realtime"
	"madang/widgets/internal/uitest"
)

// Swipe makes one stroke on the board, with a leg in each direction. With none, it is a tap.
func Swipe(a *uitest.App, legs ...grid.Direction) {
	swiper := uitest.Find[*realtime.Swiper](a)[0]
	swiper.TouchDown(&mobile.TouchEvent{})
	for _, d := range legs {
		towards := grid.Point{}.Step(d)
		for range 6 {
			swiper.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(5*float32(towards.X), 5*float32(towards.Y))})
		}
	}
	if len(legs) == 0 {
		swiper.TouchUp(&mobile.TouchEvent{})
	} else {
		swiper.DragEnd()
	}
}

// Hold puts a finger on a key of the pad, and returns what lifts it.
func Hold(a *uitest.App, d grid.Direction) (lift func()) {
	pad, towards := uitest.Find[*realtime.Pad](a)[0], grid.Point{}.Step(d)
	touch := &mobile.TouchEvent{}
	touch.Position = fyne.NewPos(pad.Size().Width*(.5+.4*float32(towards.X)), pad.Size().Height*(.5+.4*float32(towards.Y)))
	pad.TouchDown(touch)
	return func() { pad.TouchUp(touch) }
}
