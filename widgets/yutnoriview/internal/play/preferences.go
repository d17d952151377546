package play

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/store"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/controls"
)

// speed is how quickly a computer takes its turn.
type speed string

var speeds = []speed{"slow", "normal", "fast"}

func (s speed) scale(d time.Duration) time.Duration {
	return d * []time.Duration{160, 100, 45}[slices.Index(speeds, s)] / 100
}

// preferences are the player's choices that no record depends on.
type preferences struct {
	Speed        speed `json:"speed"`
	StationNames bool  `json:"stationNames"`
	Chances      bool  `json:"chances"`
	// Numbers adds the ranking to a hint, and the figures to a review's summary.
	Numbers bool `json:"numbers,omitempty"`
	// Taught lists the tips that have been shown.
	Taught []guide.Tip `json:"taught"`
}

var preferencesFile = store.Document[preferences]{Name: "yutnori.preferences.json", Version: 1}

func defaultPreferences() preferences { return preferences{Speed: "normal"} }

func (p *preferences) teach(tip guide.Tip) {
	if !slices.Contains(p.Taught, tip) {
		p.Taught = append(p.Taught, tip)
	}
}

func (p preferences) Validate() error {
	if !slices.Contains(speeds, p.Speed) {
		return fmt.Errorf("unknown speed %q", p.Speed)
	}
	return nil
}

// prefer edits what is stored, too, rather than write over what another copy of the app has set.
func (m *Model) prefer(edit func(*preferences)) {
	m.Preferences.Change(edit)
	preferencesFile.Update(m.env.Store, defaultPreferences, edit)
}

// PreferenceRows returns the controls for the settings.
func (m *Model) PreferenceRows() []fyne.CanvasObject {
	env, chosen := m.env, m.Preferences.Now()
	speedName := func(s speed) string { return env.Say("yutnori.speed-" + string(s)) }
	saveSpeed := func() { m.prefer(func(p *preferences) { p.Speed = chosen.Speed }) }
	saveChances := func() { m.prefer(func(p *preferences) { p.Chances = chosen.Chances }) }
	saveNames := func() { m.prefer(func(p *preferences) { p.StationNames = chosen.StationNames }) }
	return []fyne.CanvasObject{
		controls.Captioned(env.Say("yutnori.speed"), controls.Choice(&chosen.Speed, speeds, speedName, saveSpeed)),
		controls.Toggle(env.Say("yutnori.chances"), env.Say("yutnori.chances-detail"), &chosen.Chances, saveChances),
		controls.Toggle(env.Say("yutnori.station-names"), env.Say("yutnori.station-names-detail"),
			&chosen.StationNames, saveNames),
	}
}
