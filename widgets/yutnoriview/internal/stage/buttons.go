package stage

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
)

// Buttons are the main action, between two others or in a narrow column above them.
type Buttons struct {
	*fyne.Container
	Left, Main, Right *controls.Button
	// GivesWay leaves Main out of a narrow column, where the throws of real sticks need its room.
	GivesWay bool
}

// NewButtons returns three blank buttons.
func NewButtons() *Buttons {
	blank := func() *controls.Button { return controls.NewButton("", nil).OnPlate() }
	b := &Buttons{Left: blank().OneLine().Repeating(), Main: blank(), Right: blank().OneLine()}
	b.Container = layout.Fitted(b.heightFor, layout.Arrange(b.arrange, b.Left, b.Main, b.Right))
	return b
}

func (b *Buttons) heightFor(width float32) float32 {
	if width < look.Zoom(narrow) && !b.GivesWay {
		return look.Zoom(2*look.Touch + 6)
	}
	return look.Zoom(look.Touch)
}

func (b *Buttons) arrange(size fyne.Size) {
	gap, height := look.Zoom(6), look.Zoom(look.Touch)
	left := max(height, (size.Width-gap)*0.47) // Review is the longer word
	right := size.Width - gap - left
	layout.SetVisible(b.Main, size.Width >= look.Zoom(narrow) || !b.GivesWay)
	if size.Width >= look.Zoom(narrow) {
		left, right = size.Width/4, size.Width/4
		layout.Place(b.Main, left+gap, 0, size.Width/2-2*gap, height)
	} else {
		layout.Place(b.Main, 0, 0, size.Width, height)
	}
	layout.Place(b.Left, 0, size.Height-height, left, height)
	layout.Place(b.Right, size.Width-right, size.Height-height, right, height)
}

// NewPair returns a lesser button before the main one, or in a narrow column under it.
func NewPair(lesser, main *controls.Button) *fyne.Container {
	return layout.Fitted(new(Buttons).heightFor, layout.Arrange(func(size fyne.Size) {
		gap, height := look.Zoom(6), look.Zoom(look.Touch)
		width, left := size.Width, float32(0)
		if size.Width >= look.Zoom(narrow) {
			width = size.Width / 4
			left = width + gap
		}
		layout.Place(main, left, 0, size.Width-left, height)
		layout.Place(lesser, 0, size.Height-height, width, height)
	}, lesser, main))
}
