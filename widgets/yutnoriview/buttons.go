package yutnoriview

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
)

// buttons are the main action, between two others or in a narrow column above them.
type buttons struct {
	*fyne.Container
	left, main, right *controls.Button
}

func newButtons() *buttons {
	b := &buttons{left: controls.NewButton("", nil).OneLine().Repeating(), main: controls.NewButton("", nil), right: controls.NewButton("", nil).OneLine()}
	b.Container = layout.Fitted(b.heightFor, layout.Arrange(b.arrange, b.left, b.main, b.right))
	return b
}

func (b *buttons) heightFor(width float32) float32 {
	if width < look.Zoom(narrow) && b.main.Visible() {
		return look.Zoom(2*look.Touch + 6)
	}
	return look.Zoom(look.Touch)
}

func (b *buttons) arrange(size fyne.Size) {
	gap, height := look.Zoom(6), look.Zoom(look.Touch)
	left := max(height, (size.Width-gap)*0.47) // Review is the longer word
	right := size.Width - gap - left
	if size.Width >= look.Zoom(narrow) && b.main.Visible() {
		left, right = size.Width/4, size.Width/4
		layout.Place(b.main, left+gap, 0, size.Width/2-2*gap, height)
	} else {
		layout.Place(b.main, 0, 0, size.Width, height)
	}
	layout.Place(b.left, 0, size.Height-height, left, height)
	layout.Place(b.right, size.Width-right, size.Height-height, right, height)
}

// offerMove makes a button play the move that is selected in the hint.
func (m *model) offerMove(button *controls.Button, s picture) {
	button.Become(m.env.Say("coach.move"), controls.Main, m.confirm)
	button.SetEnabled(s.hint.place(s.cursor) >= 0)
}
