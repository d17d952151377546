package together

import (
	"bytes"
	"context"
	"slices"
	"time"

	"madang/gamecore/cup"
	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/gamecore/schedule"
	"madang/widgets/internal/screen"
)

// Events shows a room's tournament, and in the app's own room runs it. It is given only views that have one.
type Events interface {
	Hear(room.View)
	// Draw is the screen that lies under the lobby and the board, and Title names their game.
	Draw(room.View) screen.Screen
	Title(room.View) string
}

// Owned returns the room that the app is in, if it is its own and has been heard from.
func (r *Rooms) Owned() (view room.View, found bool) {
	if v := r.visit; v != nil && v.isOwner() && v.game != nil {
		return v.view(), true
	}
	return room.View{}, false
}

// ShowInvitation shows the QR code of the room that the app is in.
func (r *Rooms) ShowInvitation() {
	if r.visit != nil {
		r.env.Push(r.visit.invitationSheet)
	}
}

// ShowEvent has the app's own room, if there is one, tell of a tournament as it stands.
func (r *Rooms) ShowEvent(sheet cup.Sheet) {
	if _, found := r.Owned(); found {
		r.visit.untold = &sheet
		r.visit.tellEvent()
	}
}

// tellEvent sends one sheet at a time, so that none overtakes a later one.
func (v *visit) tellEvent() {
	sheet := v.untold
	if v.isTelling || sheet == nil {
		return
	}
	v.untold = nil
	if bytes.Equal(room.Encode(sheet), room.Encode(v.view().Event)) {
		return
	}
	v.isTelling = true
	line := v.client(v.ticket.Link)
	go func() {
		ctx, cancel := context.WithTimeout(v.ctx, patience)
		defer cancel()
		_, _ = line.Send(ctx, v.ticket.Owner, client.ShowEvent(*sheet)) // the room's next word has it sent again
		v.post(v.ctx, func() {
			v.isTelling = false
			v.tellEvent()
		})
	}()
}

// playFixture seats a fixture's own people, and has everyone else watch.
func (v *visit) playFixture(opening room.Opening) {
	send := func() { v.orderNext(opening, true) }
	if v.view().Fixture != "" { // a fixture's game is kept with its tournament
		send()
	} else {
		v.askToReplace(send)
	}
}

// followEvent tells whether a fixture has just been called, which everyone in the room is to be shown.
func (v *visit) followEvent(before, view room.View) (isCalled bool) {
	if view.Event == nil {
		return false
	}
	v.Events.Hear(view)
	isCalled = view.Fixture != "" && view.Round != before.Round && before.Code != ""
	if isCalled && v.isOwner() && view.Lobby && view.IsFixtureReady() {
		v.order(client.Start())
	}
	return isCalled || before.Event == nil && before.Code != "" && !v.isOwner()
}

// overDraw puts the draw under a screen of a room that has a tournament.
func (v *visit) overDraw(shown screen.Screen) []screen.Screen {
	screens := []screen.Screen{shown}
	if v.view().Event == nil {
		return screens
	}
	return slices.Insert(screens, 0, v.Events.Draw(v.view()))
}

// asFixture names a page for its fixture. A guest's gives way to the podium, a while after the last result.
func (v *visit) asFixture(p *screen.Page) {
	const resultTime = 6 * time.Second
	if view := v.view(); view.Fixture != "" && view.Event != nil {
		p.Title = v.Events.Title(view)
	}
	isOver := func() bool { return v.view().Event != nil && v.view().Event.IsOver() }
	if v.isOwner() || v.view().Event == nil || isOver() {
		return
	}
	var leaving schedule.Stop
	isOnTop, enter, leave := false, p.Enter, p.Leave
	check := func() {
		leaving.Cancel()
		if isOnTop && isOver() {
			leaving = v.env.Clock.After(resultTime, v.env.Pop)
		}
	}
	p.Enter = func() {
		isOnTop = true
		check()
		enter()
	}
	p.Leave = func() {
		isOnTop = false
		check()
		leave()
	}
	p.Bind(check, v.heard)
}
