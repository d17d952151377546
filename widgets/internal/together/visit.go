package together

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/words"
)

// patience is how long a request is tried for.
const patience = 15 * time.Second

// visit is the app's stay in one room.
type visit struct {
	*Rooms
	ticket client.Ticket
	// served is set if the room is the app's own.
	served *hosting
	// game is nil, and arrived still to be called, until the room is first heard from.
	game    *Game
	match   shared
	arrived func()
	// isAwaited is set while the player is owed a word if the room does not answer.
	isAwaited bool

	heard  screen.Value[room.View]
	banner banner
	// isCatchingUp is set while a past game is being asked for.
	isCatchingUp bool
	// lobbyInView is set while the lobby is on top.
	lobbyInView bool

	ctx      context.Context
	stop     context.CancelFunc
	unfollow context.CancelFunc
}

func (r *Rooms) enter(t client.Ticket, served *hosting, arrived func()) {
	v := &visit{
		Rooms: r, ticket: t, served: served, arrived: arrived,
		heard: screen.NewValue(room.View{}), banner: newBanner(r.env),
	}
	v.ctx, v.stop = context.WithCancel(context.Background())
	r.visit = v
	v.keep()
	v.follow()
}

func (v *visit) view() room.View { return v.heard.Now() }
func (v *visit) isOwner() bool   { return v.ticket.Owner != "" }

// post runs f on the clock's goroutine, unless a context has ended by then.
func (v *visit) post(ctx context.Context, f func()) {
	v.mailbox.post(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}

// follow opens the stream anew, under the guest's token, by which the room knows who is present.
func (v *visit) follow() {
	if v.unfollow != nil {
		v.unfollow()
	}
	ctx, cancel := context.WithCancel(v.ctx)
	v.unfollow = cancel
	line, token := v.client(v.ticket.Link), v.ticket.Guest.Token
	go func() {
		heard := func(view room.View) {
			v.post(ctx, func() {
				v.banner.setLost(false)
				v.dropPassIfRemoved(view)
				v.hear(view)
			})
		}
		lost := func() { v.post(ctx, v.lose) }
		if line.Follow(ctx, token, heard, lost) == nil {
			v.post(ctx, func() { v.end(v.closedKey(), nil) })
		}
	}()
}

// lose offers to give up a room that has never answered.
func (v *visit) lose() {
	v.banner.setLost(true)
	if v.isAwaited && v.game == nil {
		action, _ := v.leaving()
		v.env.Ask(v.env.Say("together.title"), v.env.Say(unreached("together.no-answer")), action, v.leave)
	}
	v.isAwaited = false
}

// showWhenHeard opens the room's game, now or once the room has answered.
func (v *visit) showWhenHeard() {
	if v.game != nil {
		v.show(false)
	} else {
		v.isAwaited = true
		v.arrived = func() {
			if v.Stage.AtHome() { // and not in another game by now
				v.show(false)
			}
		}
	}
}

func (v *visit) dropPassIfRemoved(view room.View) {
	if _, isIn := view.SeatOf(v.ticket.Guest.Person); !isIn && v.ticket.Guest.Person != 0 {
		v.ticket.Guest = room.Pass{}
		v.keep()
	}
}

func (v *visit) hear(view room.View) {
	before, isFirst := v.view(), v.game == nil
	if view.Revision < before.Revision {
		return
	}
	if err := v.play(view); err != nil {
		v.end("together.newer", err)
		return
	}
	v.heard.Publish(view)
	v.file(view)
	switch {
	case isFirst:
		v.arrived()
	case before.Lobby && !view.Lobby && v.lobbyInView:
		v.env.Pop()
	case len(view.Notices) > 0 && !slices.ContainsFunc(before.Notices, isNotice(view.Notices[len(view.Notices)-1].ID)):
		v.banner.announce(v.wordsFor(view.Notices[len(view.Notices)-1]))
	case v.lobbyInView && headcount(view) > headcount(before):
		v.env.Sound(sound.Stack)
	}
}

func isNotice(id int) func(room.Notice) bool {
	return func(notice room.Notice) bool { return notice.ID == id }
}

func headcount(view room.View) int {
	count := len(view.Watchers)
	for _, seat := range view.Seats {
		count += len(seat.People)
	}
	return count
}

func (v *visit) play(view room.View) error {
	if v.game != nil {
		return v.match.hear(view)
	}
	game := v.gameNamed(view.Game)
	if game == nil {
		return errors.New(words.Name(view.Game))
	}
	v.match = game.sit(v)
	err := v.match.hear(view)
	if err == nil {
		v.game = game
	}
	return err
}

// send gives an order. A stale one needs no word: the screen shows what came first.
func (v *visit) send(token string, order client.Order) {
	line := v.client(v.ticket.Link)
	go func() {
		ctx, cancel := context.WithTimeout(v.ctx, patience)
		defer cancel()
		view, err := line.Send(ctx, token, order)
		v.post(v.ctx, func() {
			switch status := room.StatusOf(err); {
			case err == nil && view.Revision > v.view().Revision: // the stream has not brought it, and may be dead
				v.hear(view)
			case err != nil && (status == 0 || status >= http.StatusInternalServerError):
				v.banner.announce(v.env.Say("together.not-sent"))
			}
		})
	}()
}

// sit takes a seat, gives up any other, and goes to the board.
func (v *visit) sit(seat int, name string) {
	line, old := v.client(v.ticket.Link), v.ticket.Guest
	v.ask(func(ctx context.Context) func() {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		asked := room.Joining{Name: name}
		if seat != room.Watching {
			asked.Seat = &seat
		}
		pass, err := line.Join(ctx, asked)
		return func() {
			switch {
			case v.ctx.Err() != nil:
			case room.StatusOf(err) == http.StatusConflict:
				v.tell("together.seat-taken", nil)
			case err != nil:
				v.tellUnreached("together.no-answer", err)
			default:
				v.seated(pass, old, name)
			}
		}
	})
}

func (v *visit) seated(pass, old room.Pass, name string) {
	if old.Person != 0 {
		v.send(old.Token, client.Remove(old.Person))
	}
	v.ticket.Guest = pass
	client.Remember(v.env.Store, func(m *client.Memory) { m.Name = name })
	v.keep()
	v.follow()
	v.show(v.isOwner())
}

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
	line, t := v.client(v.ticket.Link), v.ticket
	farewell := func() {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		if t.Owner != "" {
			_, _ = line.Send(ctx, t.Owner, client.Close())
		} else if t.Guest.Person != 0 {
			_, _ = line.Send(ctx, t.Guest.Token, client.Remove(t.Guest.Person))
		}
	}
	if v.served != nil {
		v.served.closeRoom(t.Code)
	} else {
		go farewell()
	}
	v.forget()
}

// forget tells whether the player is at the home screen afterwards.
func (v *visit) forget() bool {
	v.stop()
	v.http.CloseIdleConnections()
	v.served.stop()
	v.banner.timer.Cancel()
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
