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

func defaultPreferences() preferences { return preferences{GuardPath: true} }

var preferencesFile = store.Document[preferences]{Name: "journey.preferences.json", Version: 1}

func (g *game) Preferences() []fyne.CanvasObject {
	title, detail := g.env.Say("journey.path"), g.env.Say("journey.path-detail")
	save := func() {
		preferencesFile.Save(g.env.Store, g.preferences)
	}
	return []fyne.CanvasObject{controls.Toggle(title, detail, &g.preferences.GuardPath, save)}
}
