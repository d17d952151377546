package together

import (
	"cmp"

	"madang/gamecore/people"
	"madang/gamecore/room/client"
	"madang/gamecore/schedule"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/teams"
)

// stage is what decides which changes a lobby offers.
type stage struct {
	round, me      int
	begun, waiting bool
	decided        bool
	// isIn may come later than me, as the answer to joining can overtake the room's news of it.
	isIn bool
}

func (v *visit) stage() stage {
	view := v.view()
	begun := len(view.Moves) > 0
	_, isIn := view.Find(v.ticket.Guest.Person)
	return stage{view.Round, v.ticket.Guest.Person, begun, view.Lobby, begun && !view.IsUnderWay(), isIn}
}

// lobby is the team screen, with the invitation beside it.
func (v *visit) lobby(p *screen.Page) {
	env, built := v.env, v.stage()
	summary, detail := v.match.summary()
	summary = env.Say(v.game.name+".title") + " · " + summary
	main := v.mainButton(built)
	config := teams.Config{Lineup: screen.NewValue(v.lineup()), Seats: v.game.seats, Beside: v.invitation(p)}
	if v.isOwner() {
		config.Actions = v.ownersActions(built)
		config.Footer = teams.Footer(env, summary, detail, func() { env.Push(v.eveningSheet) }, main)
	} else {
		me, isIn := v.view().Find(built.me)
		config.Only = cmp.Or(me.Who, "nobody")
		if isIn && built.waiting {
			config.Move = func(_ people.Person, seat int) { v.order(client.Move(me.ID, seat)) }
		}
		config.Footer = teams.Footer(env, summary, detail, nil, main)
	}
	teams.Show(env, p, config)
	leaving, _ := v.leaving()
	p.Menu = []screen.MenuItem{{Title: leaving, Do: func() { v.askToLeave(func() {}) }}}
	p.Awake, p.Confirm, p.Notice = true, main.Press, &v.banner.line
	v.rebuildWhen(p, func() bool { return v.stage() != built })
	v.asFixture(p)
	p.Bind(func() {
		if v.stage() == built {
			config.Lineup.Publish(v.lineup())
		}
	}, v.heard)
}

// rebuildWhen builds a page anew once it is stale and on top, and not from inside the change.
func (v *visit) rebuildWhen(p *screen.Page, isStale func() bool) {
	var rebuilding schedule.Stop
	check := func() {
		rebuilding.Cancel()
		if v.lobbyInView && isStale() {
			rebuilding = v.env.Clock.After(0, v.env.Rebuild)
		}
	}
	p.Enter = func() {
		v.lobbyInView = true
		if v.isChangingRules {
			v.post(v.ctx, v.applyRules)
		}
		check()
	}
	p.Leave = func() {
		v.lobbyInView = false
		check()
	}
	p.Bind(check, v.heard)
}

func (v *visit) mainButton(s stage) *controls.Button {
	button := func(key string, do func()) *controls.Button { return controls.NewButton(v.env.Say(key), do) }
	switch {
	case v.isOwner() && s.waiting:
		return button("app.start", func() { v.order(client.Start()) })
	case v.isOwner() && s.decided && v.view().Fixture == "":
		return button("together.next-game", v.NextGame)
	case !v.isOwner() && s.me == 0:
		return button("together.come-in", func() { v.env.Push(v.nameSheet()) })
	case s.waiting:
		waiting := button("together.wait-for-start", nil)
		waiting.Disable()
		return waiting
	}
	return button("together.to-board", v.show)
}

func (v *visit) lineup() teams.Lineup {
	view := v.view()
	lineup := teams.Lineup{Sides: view.Sides(), Presence: map[people.ID]teams.Presence{}, Wins: map[people.ID]int{}}
	for _, person := range view.Everyone() {
		lineup.People = append(lineup.People, person.Member())
		lineup.Wins[person.Who] = person.Wins
	}
	for _, guest := range view.Guests() {
		lineup.Presence[guest.Who] = teams.Away
		if guest.Present || guest.ID == v.ticket.Guest.Person {
			lineup.Presence[guest.Who] = teams.OnPhone
		}
	}
	for _, person := range view.Everyone() {
		if person.StandIn {
			lineup.Presence[person.Who] = teams.StoodIn
		}
	}
	return lineup
}
