package window

import (
	"cmp"

	"madang/gamecore/store"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

var settingsFile = store.Document[screen.Settings]{Name: "settings.json", Version: 1}

// changeSettings changes what is stored, too, rather than write over what another copy of the app has set.
func (w *Window) changeSettings(change func(*screen.Settings)) {
	change(&w.env.Settings)
	settingsFile.Update(w.env.Store, screen.DefaultSettings, change)
}

// Muted tells whether the player has turned the sound off.
func (w *Window) Muted() bool { return w.env.Settings.Muted }

func (w *Window) settingsItem() screen.MenuItem {
	return screen.MenuItem{Title: w.env.Say("settings.title"), Do: func() { w.Push(w.settings) }}
}

func (w *Window) settings(p *screen.Page) {
	env := w.env
	language := cmp.Or(w.config.Language, env.Settings.Language)
	languages := controls.Choice(&language, screen.Languages,
		func(l words.Language) string { return env.Say("settings.language-" + cmp.Or(string(l), "system")) },
		func() {
			w.config.Language = ""
			w.changeSettings(func(s *screen.Settings) { s.Language = language })
			w.openBook()
			w.Rebuild()
		})
	themes := controls.Choice(&env.Settings.Theme, screen.Themes,
		func(t look.Theme) string { return env.Say("settings.theme-" + string(t)) },
		func() {
			w.changeSettings(func(s *screen.Settings) { s.Theme = env.Settings.Theme })
			if w.palette != look.Colours() {
				w.Rebuild()
			}
		})
	textSizes := controls.Choice(&env.Settings.TextSize, screen.TextSizes,
		func(size look.TextSize) string { return env.Say("settings.text-" + string(size)) },
		func() {
			w.changeSettings(func(s *screen.Settings) { s.TextSize = env.Settings.TextSize })
			w.fit(w.root.Size())
			w.Rebuild()
		})
	rows := layout.Column(look.Margin,
		controls.Captioned(env.Say("settings.language"), languages),
		controls.Captioned(env.Say("settings.theme"), themes),
		controls.Captioned(env.Say("settings.text"), textSizes),
		controls.Toggle(env.Say("settings.motion"), env.Say("settings.motion-detail"), &env.Settings.Motion,
			func() {
				w.changeSettings(func(s *screen.Settings) { s.Motion = env.Settings.Motion })
			}))
	for _, g := range w.games {
		if g.Preferences != nil {
			rows.Add(layout.Column(6, controls.Heading(env.Say(g.Name+".title"), 17),
				layout.Column(6, g.Preferences()...)))
		}
	}
	rows.Add(w.backupRows())
	rows.Add(controls.Link(env.Say("settings.server"), "", func() {
		w.Push(func(p *screen.Page) { env.Info(p, env.Say("settings.server"), w.rooms.Preferences()) })
	}))
	rows.Add(controls.Note(env.Say("settings.about", words.With{"Version": w.config.Version})).Centred())
	p.AsSheet(env.Say("settings.title"), rows)
}
