// Package steeringtest gives tests a finger for the real-time games.
package steeringtest

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/widgets/internal/steering"
	"madang/widgets/internal/testing/uitest"
)

// Swipe makes one stroke on the board, with a leg in each direction. With none, it is a tap.
func Swipe(a *uitest.App, legs ...grid.Direction) {
	a.Window.Fingers().ForgetTap()
	finger := a.Touch(a.Point(uitest.Find[*steering.Swiper](a)[0], .5, .5))
	for _, d := range legs {
		towards := grid.Point{}.Step(d)
		for range 6 {
			finger.Slide(5*float32(towards.X), 5*float32(towards.Y))
		}
	}
	finger.Lift()
}

// Key returns where a key of the pad is.
func Key(a *uitest.App, d grid.Direction) fyne.Position {
	towards := grid.Point{}.Step(d)
	return a.Point(uitest.Find[*steering.Pad](a)[0], .5+.4*float32(towards.X), .5+.4*float32(towards.Y))
}

// Hold puts a finger on a key of the pad, and returns what lifts it.
func Hold(a *uitest.App, d grid.Direction) (lift func()) {
	a.Window.Fingers().ForgetTap()
	return a.Touch(Key(a, d)).Lift
}
