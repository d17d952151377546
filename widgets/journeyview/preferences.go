package journeyview

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/store"
	"madang/widgets/internal/controls"
)

// preferences are the player's choices that no record depends on.
type preferences struct {
	GuardPath bool `json:"guardPath"`
}

var preferencesFile = store.Document[preferences]{Name: "journey.preferences.json", Version: 1}

func (g *game) Preferences() []fyne.CanvasObject {
	return []fyne.CanvasObject{controls.Toggle(g.env.Say("journey.path"), g.env.Say("journey.path-detail"), &g.preferences.GuardPath, func() {
		preferencesFile.Save(g.env.Store, g.preferences)
	})}
}
