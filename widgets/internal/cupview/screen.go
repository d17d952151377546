package cupview

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/cup"
	"madang/gamecore/schedule"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/stakes"
)

// drawPage is one building of the draw, which is a tournament's main screen.
type drawPage struct {
	*event
	board             *board
	news              *controls.Label
	mat, phones, main *controls.Button

	isOnTop   bool
	unveiling clock.Tween
	crowning  schedule.Stop
}

func (e *event) drawScreen(p *screen.Page) {
	d := &drawPage{event: e, board: newBoard(nil), news: controls.Heading("", 14).Centred().Within(2)}
	if e.isRunHere() {
		d.board.tapped = d.unlessHurried
	}
	d.news.MayCut = true
	d.mat, d.phones, d.main = controls.NewButton("", nil), controls.NewButton("", nil), controls.NewButton("", nil)
	d.main.MayCut()
	p.Title, p.Awake, p.Confirm = e.names().title(), true, d.main.Press
	p.Content = d.content()
	p.Menu = e.menu()
	p.Hurry = func() { d.unveiling.Hurry() }
	p.Enter = d.enter
	p.Leave = func() {
		d.isOnTop = false
		d.unveiling.Hurry()
		d.crowning.Cancel()
	}
	screen.Bind(p, e.sheet, func(cup.Sheet) {
		d.board.show(e.names())
		d.offer()
		d.crown()
		layout.Relayout(p.Content)
	})
}

// content has the buttons in one line where the window is wide.
func (d *drawPage) content() fyne.CanvasObject {
	lesser := layout.Grid(2, look.Gap, d.mat, d.phones)
	return layout.Arrange(func(size fyne.Size) {
		gap, height := look.Zoom(6), look.Zoom(48)
		top := size.Height - height
		switch {
		case !d.mat.Visible() && !d.phones.Visible():
			layout.Place(d.main, 0, top, size.Width, height)
		case size.Width > max(size.Height, look.Zoom(480)):
			layout.Place(lesser, 0, top, size.Width/2-gap, height)
			layout.Place(d.main, size.Width/2, top, size.Width/2, height)
		default:
			layout.Place(d.main, 0, top, size.Width, height)
			top -= height + gap
			layout.Place(lesser, 0, top, size.Width, height)
		}
		if d.news.Visible() {
			line := d.news.HeightFor(size.Width)
			top -= line + gap/2
			layout.Place(d.news, 0, top, size.Width, line)
		}
		layout.Place(d.board.root, 0, 0, size.Width, top-gap)
	}, d.board.root, d.news, lesser, d.main)
}

func (d *drawPage) enter() {
	d.isOnTop = true
	d.offer() // a room may have opened or closed
	d.env.Relayout()
	d.board.scrollToNext()
	d.crown()
	if d.isUnveiling {
		d.isUnveiling = false
		d.unveil()
	}
}

func (d *drawPage) unlessHurried(key string) {
	if wasRunning := d.unveiling.Hurry(); !wasRunning {
		d.openTie(key)
	}
}

func (d *drawPage) offer() {
	env, sheet, names := d.env, d.sheet.Now(), d.names()
	_, hasRoom := d.Rooms.Owned()
	var news []string
	layout.SetVisible(d.mat, d.isRunHere() && !sheet.IsOver())
	layout.SetVisible(d.phones, d.mat.Visible())
	if sheet.IsOver() {
		d.main.Become(env.Say("podium.title"), controls.Main, d.openPodium)
	} else {
		next, _ := sheet.Tie(sheet.Due[0])
		d.main.Become(d.playTitle(next), controls.Main, func() { d.play(next.Key) })
		d.mat.Become(env.Say("cup.other-mat"), controls.Plain, d.openOtherMat)
		d.phones.Become(env.Say("cup.phones"), controls.Plain, func() { d.playInRoom(next.Key) })
		if hasRoom {
			d.phones.Become(env.Say("cup.show-code"), controls.Plain, d.Rooms.ShowInvitation)
		}
		if !d.isRunHere() {
			d.main.Become(env.Say("together.to-board"), controls.Main, d.watch)
			news = append(news, env.Say("cup.up-now", names.sides(next)))
		}
		if next.Deciding {
			news = append(news, env.Say("podium.decider"))
		}
	}
	if sheet.Stake.IsSet() {
		news = append(news, stakes.Line(env, sheet.Stake))
	}
	d.news.Set(strings.Join(news, " · "), look.Colours().Action)
	layout.SetVisible(d.news, len(news) > 0)
}

// watch goes to the room's game. A tournament of a game that this release lacks has none to go to.
func (d *drawPage) watch() {
	if d.Rooms.InRoom() {
		d.Rooms.Return()
	} else {
		d.env.Tell(d.env.Say("cup.title"), d.env.Say("open.other-game"))
	}
}

// unveil draws the teams one at a time, to the drum.
func (d *drawPage) unveil() {
	const eachTeam, longest = 700 * time.Millisecond, 12 * time.Second
	env, teams := d.env, len(d.sheet.Now().Teams)
	d.main.Become(env.Say("cup.drawing"), controls.Main, func() { d.unveiling.Hurry() })
	d.mat.Disable()
	d.phones.Disable()
	d.board.unveil(0)
	env.Sound(sound.Sticks)
	d.unveiling.Start(env.Clock, env.Motion(min(eachTeam*time.Duration(teams+1), longest)), func(progress float64) {
		if count := min(teams, int(progress*float64(teams+1))); count != d.board.unveiled {
			d.board.unveil(count)
			d.board.scrollTo(func(tie cup.Tie) bool { return slices.Contains(tie.Sides[:], count-1) })
			env.Sound(sound.Stack)
		}
	}, func() {
		d.mat.Enable()
		d.phones.Enable()
		d.offer()
		d.board.scrollToNext()
		env.Sound(sound.Cheer)
	})
}

// crown goes on to the podium once, when the draw is on top and has its champion.
func (d *drawPage) crown() {
	d.crowning.Cancel()
	switch {
	case !d.sheet.Now().IsOver():
		d.isCrowned = false
	case d.isOnTop && !d.isCrowned:
		d.crowning = d.env.Clock.After(0, d.openPodium) // not from inside the change
	}
}

func (e *event) menu() []screen.MenuItem {
	env := e.env
	items := []screen.MenuItem{{Title: env.Say("cup.save-draw"), Do: func() {
		env.SaveFile("draw", ".png", e.names().picture())
	}}}
	if !e.isRunHere() {
		return items
	}
	return append(items,
		screen.MenuItem{Title: env.Say("cup.teams"), Do: func() { env.Push(e.teamsSheet) }},
		screen.MenuItem{Title: env.Say("cup.new"), Do: func() { env.Push(e.setUp(e.cup.Plan)) }},
		e.hallItem(),
		screen.MenuItem{Title: env.Say("cup.delete"), Do: e.askToDelete})
}

func (e *event) askToDelete() {
	env := e.env
	env.Ask(e.names().title(), env.Say("cup.delete-question"), env.Say("cup.delete"), func() {
		e.shelf.Remove(e.cup)
		e.game = nil // so that no room's game brings it back
		delete(e.events, e.cup.ID())
		env.Home()
	})
}
