package together

import (
	"context"
	"slices"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
)

// askToLeave closes the room if it is the player's own.
func (v *visit) askToLeave(then func()) {
	action, question := v.leaving()
	v.env.Ask(v.env.Say("together.title"), question, action, func() {
		v.leave()
		then()
	})
}

func (v *visit) leaving() (action, question string) {
	if v.isOwner() {
		return v.env.Say("together.close"), v.env.Say("together.close-question")
	}
	return v.env.Say("together.leave"), v.env.Say("together.leave-question")
}

// leave does not wait for a distant room, which may be out of reach.
func (v *visit) leave() {
	if v.ctx.Err() != nil { // it ended while the player was being asked
		return
	}
	switch line, t := v.client(v.ticket.Link), v.ticket; {
	case v.served != nil:
		v.served.closeRoom(t.Code)
	case v.isOwner():
		client.Remember(v.env.Store, func(m *client.Memory) { m.Closing = append(m.Closing, t) })
		v.closeDistant(t, func() { v.tell("together.not-closed", nil) })
	case t.Guest.Person != 0:
		go func() {
			ctx, cancel := context.WithTimeout(v.running, patience)
			defer cancel()
			_, _ = line.Send(ctx, t.Guest.Token, client.Remove(t.Guest.Person)) // or the host sees them as away
		}()
	}
	v.forget()
}

// closeDistant tries for as long as the app runs, and calls delayed if the first try fails.
func (r *Rooms) closeDistant(t client.Ticket, delayed func()) {
	line := r.client(t.Link)
	go func() {
		if _, err := line.Look(r.running); err != nil && room.StatusOf(err) == 0 && r.running.Err() == nil {
			r.mailbox.post(delayed)
		}
		if _, err := line.Send(r.running, t.Owner, client.Close()); err != nil && r.running.Err() != nil {
			return
		}
		r.mailbox.post(func() {
			client.Remember(r.env.Store, func(m *client.Memory) {
				m.Closing = slices.DeleteFunc(m.Closing, func(other client.Ticket) bool { return other.Link == t.Link })
			})
		})
	}()
}

// Stop ends all listening and following, as the app exits. The room is there again at the next start.
func (r *Rooms) Stop() {
	r.halt()
	v := r.visit
	if v == nil {
		return
	}
	v.served.stop()
	v.letSleep()
	if v.served == nil && v.isOwner() {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		_, _ = r.client(v.ticket.Link).Send(ctx, v.ticket.Owner, client.Quit()) // guests are told where that can be done
	}
}

// forget tells whether the player is at the home screen afterwards.
func (v *visit) forget() bool {
	v.stop()
	v.http.CloseIdleConnections()
	v.served.stop()
	v.banner.stop()
	v.letSleep()
	v.visit = nil
	v.drop(v.ticket)
	return v.Stage.DismissRoom()
}

// closedKey tells an owner, whose room has expired, that an unfinished game is not lost with it.
func (v *visit) closedKey() string {
	if v.isOwner() {
		return "together.closed-kept"
	}
	return "together.closed"
}

// end breaks into no other game with its message.
func (v *visit) end(key string, cause error) {
	atHome := v.forget()
	if atHome || cause != nil || v.isOwner() {
		v.tell(key, cause)
	}
}
