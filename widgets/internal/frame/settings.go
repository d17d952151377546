package frame

import (
	"cmp"

	"fyne.io/fyne/v2"

	"madang/gamecore/store"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/words"
)

var settingsFile = store.Document[host.Settings]{Name: "settings.json", Version: 1}

func (f *Frame) saveSettings() { settingsFile.Save(f.env.Store, f.env.Settings) }

// Muted tells whether the player has turned the sound off.
func (f *Frame) Muted() bool { return f.env.Settings.Muted }

func (f *Frame) settingsItem() host.MenuItem {
	return host.MenuItem{Title: f.env.Say("settings.title"), Do: func() { f.Push(f.settings) }}
}

func (f *Frame) settings(p *host.Page) {
	env := f.env
	language := cmp.Or(f.config.Language, env.Settings.Language)
	languages := kit.Choice(&language, host.Languages,
		func(l words.Language) string { return env.Say("settings.language-" + cmp.Or(string(l), "system")) },
		func() {
			f.config.Language, env.Settings.Language = "", language
			f.saveSettings()
			f.openBook()
			f.Rebuild()
		})
	themes := kit.Choice(&env.Settings.Theme, host.Themes,
		func(t kit.Theme) string { return env.Say("settings.theme-" + string(t)) },
		func() {
			f.saveSettings()
			fyne.CurrentApp().Settings().SetTheme(env.Settings.Theme)
			if f.palette != kit.Colours() {
				f.Rebuild()
			}
		})
	rows := kit.Column(kit.Margin,
		kit.Field(env.Say("settings.language"), languages),
		kit.Field(env.Say("settings.theme"), themes),
		kit.Toggle(env.Say("settings.motion"), env.Say("settings.motion-detail"), &env.Settings.Motion, f.saveSettings))
	for _, g := range f.games {
		if own := g.Preferences(); len(own) > 0 {
			rows.Add(kit.Column(6, append([]fyne.CanvasObject{kit.Heading(env.Say(g.name+".title"), 17)}, own...)...))
		}
	}
	rows.Add(kit.Note(env.Say("settings.about", words.With{"Version": f.config.Version})).Centred())
	p.Sheet, p.Title, p.Content = true, env.Say("settings.title"), rows
}
