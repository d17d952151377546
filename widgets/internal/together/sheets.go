package together

import (
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/room/client"
	"madang/widgets/internal/controls"
)

const longestAddress = 300

// Preferences returns the rows of the Settings sheet.
func (r *Rooms) Preferences() fyne.CanvasObject {
	env := r.env
	entry := controls.NewEntry(client.Recall(env.Store).Server, "https://", longestAddress, func(typed string) {
		client.Remember(env.Store, func(m *client.Memory) { m.Server = strings.TrimSpace(typed) })
	})
	return controls.Captioned(env.Say("together.server"), entry, controls.Note(env.Say("together.server-detail")))
}
