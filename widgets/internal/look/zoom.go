package look

import "fyne.io/fyne/v2"

// TextSize is the player's choice of how large text is.
type TextSize string

// The text sizes.
const (
	NormalText  TextSize = "normal"
	LargeText   TextSize = "large"
	LargestText TextSize = "largest"
)

var textFactors = map[TextSize]float32{NormalText: 1, LargeText: 1.15, LargestText: 1.3}

// Scale is how much larger than on a phone everything is drawn, and text beyond that.
type Scale struct{ Zoom, Text float32 }

// scale belongs to the app's one window, as Fyne's theme does.
var scale = Scale{1, 1}

// ScaleFor returns the scale of a window. It goes in steps, as each change builds the screen anew.
func ScaleFor(window fyne.Size, text TextSize) Scale {
	const shortSide, longSide, steps = 540, 900, 4
	zoom := min(min(window.Width, window.Height)/shortSide, max(window.Width, window.Height)/longSide)
	return Scale{max(1, float32(int(zoom*steps))/steps), textFactors[text]}
}

// SetScale puts a scale in force, for the widgets that are made from now on.
func SetScale(s Scale) { scale = s }

// Zoom returns a length on a phone at the scale in force. The layouts and the
// controls apply it to what they are given; what places things itself calls it.
func Zoom(length float32) float32 { return length * scale.Zoom }

// Enlarged returns a length that must keep up with the player's text size, before Zoom.
func Enlarged(length float32) float32 { return length * scale.Text }

// IsFarOff tells whether the window is so large that it is likely read from across a room.
func IsFarOff() bool { return scale.Zoom > 1 }
