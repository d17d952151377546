package together

import (
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/screen"
)

const longestAddress = 300

// JoinSheet returns the screen that takes a typed or pasted link.
func (r *Rooms) JoinSheet() screen.Screen {
	var typed string
	return func(p *screen.Page) {
		env := r.env
		join := func() {
			if link, ok := room.ParseLink(typed); ok {
				r.Join(link)
			} else {
				r.tell("together.not-link", nil)
			}
		}
		entry := controls.NewEntry(typed, env.Say("together.link"), longestAddress, func(text string) { typed = text })
		entry.OnSubmitted = func(string) { join() }
		paste := controls.NewButton(env.Say("together.paste"), func() { platform.Paste(entry.SetText) })
		p.AsSheet(env.Say("together.join"), layout.Column(6, entry, controls.Note(env.Say("together.link-example"))))
		p.Confirm = join
		p.Footer = layout.Grid(2, look.Gap, paste,
			controls.NewButton(env.Say("together.enter"), join).Styled(controls.Main))
	}
}

// Preferences returns the rows of the Settings sheet.
func (r *Rooms) Preferences() fyne.CanvasObject {
	env := r.env
	entry := controls.NewEntry(client.Recall(env.Store).Server, "https://", longestAddress, func(typed string) {
		client.Remember(env.Store, func(m *client.Memory) { m.Server = strings.TrimSpace(typed) })
	})
	return controls.Captioned(env.Say("together.server"), entry, controls.Note(env.Say("together.server-detail")))
}
