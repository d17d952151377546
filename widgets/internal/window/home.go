package window

import (
	"madang/widgets/internal/historyview"
	"madang/widgets/internal/home"
	"madang/widgets/internal/screen"
)

func (w *Window) home(p *screen.Page) {
	env := w.env
	w.today = w.date()
	p.Content = home.Home{
		Env: env, Games: w.games, Play: w.Play, Greeting: w.rooms.greeting(), Corner: w.soundButton(),
		Links: w.cups.Links(),
		Footer: []screen.MenuItem{
			{Title: env.Say("history.title"), Do: func() { w.Push(historyview.New(env, w.games, w.cups.Hall, w.explain)) }},
			{Title: env.Say("open.button"), Do: func() { w.Push(w.joinSheet()) }},
			w.settingsItem(),
		},
	}.Content()
}
