package together

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// show opens the room's game, with or without the lobby over it.
func (v *visit) show(lobby bool) {
	screens := []screen.Screen{v.board}
	if lobby {
		screens = append(screens, v.lobby)
	}
	v.Stage.ShowRoom(v.match.takeTable, screens...)
}

// board is the game's own screen, with a way to the lobby. The owner's coming to it starts the computers.
func (v *visit) board(p *screen.Page) {
	v.game.play(p)
	p.Notice = &v.banner.line
	p.Actions = append(p.Actions, controls.NewIconButton(v.env.Say("together.lobby"), iconPeople, v.ShowLobby))
	enter := p.Enter
	p.Enter = func() {
		enter()
		if v.isOwner() && v.view().Lobby {
			v.send(v.ticket.Owner, client.Start())
		}
	}
}

// lobby has the invitation beside the seats in a wide window, and over them in a tall one.
func (v *visit) lobby(p *screen.Page) {
	env := v.env
	seats, next := layout.Column(6), controls.NewButton("", nil)
	leaving, _ := v.leaving()
	leave := controls.NewButton(leaving, func() { v.askToLeave(func() {}) })
	invitation, people := v.invitation(), layout.Column(look.Margin, seats, v.advice())
	side := float32(0)
	code := layout.Fitted(func(float32) float32 { return side }, newQR(v.ticket.Invitation().String()))
	both := layout.Layers()
	all := layout.Column(look.Gap, layout.Grow(controls.NewScroll(both)), layout.Grid(2, look.Gap, leave, next))
	columns := 0
	p.Content = layout.Arrange(func(size fyne.Size) {
		want, width := 1, min(size.Width, look.Zoom(480))
		side = min(width, 0.4*size.Height)
		if size.Width > 1.2*size.Height {
			want, width = 2, min(size.Width, look.Zoom(900))
			side = min(width/2-look.Zoom(look.Margin), 0.6*size.Height)
		}
		if want != columns {
			arrangement := layout.Column(look.Gap, code, invitation, people)
			if want == 2 {
				arrangement = layout.Grid(2, look.Margin, layout.Column(look.Gap, code, invitation), people)
			}
			columns, both.Objects = want, []fyne.CanvasObject{arrangement}
		}
		layout.Place(all, (size.Width-width)/2, 0, width, size.Height)
		layout.Relayout(all)
	}, all)
	p.Title, p.Awake, p.Confirm = env.Say("together.title"), true, env.Pop
	p.Enter, p.Leave = func() { v.lobbyInView = true }, func() { v.lobbyInView = false }
	p.Notice = &v.banner.line
	screen.Bind(p, v.heard, func(view room.View) {
		seats.Objects = v.seatRows(view)
		label := "together.to-board"
		if view.Lobby && v.isOwner() {
			label = "app.start"
		}
		next.Become(env.Say(label), controls.Main, env.Pop)
		layout.Relayout(all)
	})
}

func (v *visit) seatRows(view room.View) []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for seat := range view.Seats {
		rows = append(rows, controls.Link(v.sideName(seat), v.whoPlays(seat), func() { v.env.Push(v.seatSheet(seat)) }))
	}
	watch := func() { v.env.Push(v.seatSheet(room.Watching)) }
	return append(rows, controls.Link(v.sideName(room.Watching), v.whoPlays(room.Watching), watch))
}

func (v *visit) sideName(seat int) string {
	if seat == room.Watching {
		return v.env.Say("together.watchers")
	}
	return cmp.Or(words.Name(v.view().Seats[seat].Name), v.env.Say(v.game.name+".side-"+strconv.Itoa(seat+1)))
}

func (v *visit) peopleAt(seat int) []room.Person {
	if seat == room.Watching {
		return v.view().Watchers
	}
	return v.view().Seats[seat].People
}

func (v *visit) whoPlays(seat int) string {
	var names []string
	for _, person := range v.peopleAt(seat) {
		names = append(names, v.personName(person))
	}
	switch {
	case len(names) > 0 || seat == room.Watching:
		return strings.Join(names, " · ")
	case v.view().Seats[seat].Computer != "":
		return v.env.Say("app.computer")
	case v.isOwner():
		return v.env.Say("together.played-here")
	}
	return v.env.Say("together.played-by-owner")
}

func (v *visit) personName(person room.Person) string {
	name := words.Name(person.Name)
	switch {
	case person.ID == v.ticket.Guest.Person:
		return v.env.Say("together.is-you", words.With{"Name": name})
	case !person.Present:
		return v.env.Say("together.is-away", words.With{"Name": name})
	}
	return name
}
