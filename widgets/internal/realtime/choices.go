package realtime

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
)

// choices are the buttons that take the pad's place while a game stands still.
type choices struct {
	box     *fyne.Container
	buttons [4]*kit.Button
}

func newChoices() *choices {
	c := &choices{}
	for i := range c.buttons {
		c.buttons[i] = kit.NewButton("", nil)
	}
	c.box = kit.Middle(kit.Column(kit.Gap, c.buttons[0], kit.Sized(0, kit.Touch, kit.Grid(3, 6, c.buttons[1], c.buttons[2], c.buttons[3]))))
	return c
}

// offer shows a button for each item, the first as the main action.
func (c *choices) offer(items []host.MenuItem) {
	style := kit.Main
	for i, button := range c.buttons {
		if i < len(items) {
			button.Become(items[i].Title, style, items[i].Do)
		}
		kit.SetVisible(button, i < len(items))
		style = kit.Plain
	}
	kit.SetVisible(c.box, len(items) > 0)
	kit.Relayout(c.box)
}
