package yutnoriview

import (
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/podium"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/stats"
)

// hasPodium tells whether a game has ended a series, or settled a stake.
func hasPodium(played *yutnori.Record) bool {
	_, isFinal := yutgame.Champion(played)
	return isFinal && played.State().Over() || len(yutgame.Debtors(played)) > 0
}

// podiumItems returns the menu's way to a game's podium, if it has one.
func podiumItems(env *screen.Env, played *yutnori.Record, show func()) []screen.MenuItem {
	if !hasPodium(played) {
		return nil
	}
	return []screen.MenuItem{{Title: env.Say("podium.title"), Do: show}}
}

// podiumOf returns a game's podium, whose main button leaves it, and then plays again unless that is nil.
func podiumOf(env *screen.Env, played *yutnori.Record, again func()) screen.Screen {
	return podium.Screen(env, func() (podium.Ending, *controls.Button, []*controls.Button) {
		main := controls.NewButton(env.Say("app.ok"), env.Pop)
		if again != nil {
			main = controls.NewButton(env.Say("app.again"), func() {
				env.Pop()
				again()
			})
		}
		story := controls.NewButton(env.Say("yutnori.story"), func() { stats.OpenStory(env, played) })
		return stats.EndingOf(env, played), main, []*controls.Button{story}
	})
}

// celebrate follows a game's last move. It waits a frame, as a new page would stop the queue that is calling.
func (g *game) celebrate() {
	g.env.Clock.After(0, func() {
		if g.model.InView() && hasPodium(g.model.Game()) {
			g.showPodium()
		}
	})
}

// showPodium shows that of the open game. In a room it gives way to whatever the host does next.
func (g *game) showPodium() {
	env, m := g.env, g.model
	again := m.Rematch
	if m.RemoteSeats().IsGuest {
		again = nil
	}
	shown := podiumOf(env, m.Game(), again)
	env.Push(func(p *screen.Page) {
		shown(p)
		greet, hush := p.Enter, p.Leave
		env.CloseWhen(p, func() bool { return !m.Game().State().Over() }, m.Changes)
		watch, unwatch := p.Enter, p.Leave
		p.Enter = func() {
			greet()
			watch()
		}
		p.Leave = func() {
			hush()
			unwatch()
		}
	})
}
