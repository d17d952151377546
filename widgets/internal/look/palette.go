// Package look holds the app's colours, sizes, font and icons. A widget takes them
// when it is made; the window builds the screen anew when they change.
package look

import (
	"image/color"

	"madang/widgets/internal/paint"
)

// Sizes, in Fyne's units, before Zoom.
const (
	Touch  = 44 // the smallest side of anything that takes a tap
	Gap    = 8
	Margin = 12
	Radius = 14
)

// Palette is the colours of the light or the dark theme.
type Palette struct {
	Background, Card, Edge color.NRGBA
	Board                  color.NRGBA
	Ink, SoftInk           color.NRGBA
	Action, OnAction       color.NRGBA
	// Glow marks what can be tapped now.
	Glow color.NRGBA
	// Good and Bad can be read as text on Card and Background.
	Good, Bad color.NRGBA
	// Sides are for lines and marks.
	Sides [4]color.NRGBA
}

var light = Palette{
	Background: paint.RGB(0xF6F0E4), Card: paint.RGB(0xFFFCF5), Edge: paint.RGB(0xE2D6BD),
	Board: paint.RGB(0xEBD9B4),
	Ink:   paint.RGB(0x2B2622), SoftInk: paint.RGB(0x75695B),
	Action: paint.RGB(0xB8402E), OnAction: paint.RGB(0xFFFCF5), Glow: paint.RGB(0xE0A21B),
	Good: paint.RGB(0x26734A), Bad: paint.RGB(0xB8402E),
	Sides: [4]color.NRGBA{paint.RGB(0x2563A8), paint.RGB(0xC8372D), paint.RGB(0x2E8555), paint.RGB(0xE0A21B)},
}

var dark = Palette{
	Background: paint.RGB(0x171A21), Card: paint.RGB(0x232833), Edge: paint.RGB(0x39414F),
	Board: paint.RGB(0x2D3442),
	Ink:   paint.RGB(0xF1EADB), SoftInk: paint.RGB(0xA5A9B4),
	Action: paint.RGB(0xE8705A), OnAction: paint.RGB(0x171A21), Glow: paint.RGB(0xF2BE45),
	Good: paint.RGB(0x6FCB97), Bad: paint.RGB(0xF08A76),
	Sides: [4]color.NRGBA{paint.RGB(0x6FAAF0), paint.RGB(0xEE7163), paint.RGB(0x55BD85), paint.RGB(0xF2BE45)},
}

// night is for a game that is played under the stars, in either theme.
var night = Palette{
	Background: paint.RGB(0x151A3B), Card: paint.RGB(0x22284F), Edge: paint.RGB(0x434B80),
	Board: paint.RGB(0x2C3362),
	Ink:   dark.Ink, SoftInk: paint.RGB(0xB4B9DA),
	Action: dark.Action, OnAction: dark.OnAction, Glow: dark.Glow,
	Good: dark.Good, Bad: dark.Bad, Sides: dark.Sides,
}
