package realtime

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// choices are the buttons that take the pad's place in a pause, and stand on the card at the end.
type choices struct {
	box     *fyne.Container
	buttons [4]*controls.Button
}

func newChoices() *choices {
	c := &choices{}
	for i := range c.buttons {
		c.buttons[i] = controls.NewButton("", nil)
	}
	c.box = layout.Middle(layout.Column(look.Gap, c.buttons[0],
		layout.Wrap(72, 6, c.buttons[1], c.buttons[2], c.buttons[3])))
	return c
}

// offer shows a button for each item, the first as the main action.
func (c *choices) offer(items []screen.MenuItem) {
	style := controls.Main
	for i, button := range c.buttons {
		if i < len(items) {
			button.Become(items[i].Title, style, items[i].Do)
		}
		layout.SetVisible(button, i < len(items))
		style = controls.Plain
	}
	layout.SetVisible(c.box, len(items) > 0)
}
