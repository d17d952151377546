package together

import (
	"context"
	"errors"
	"net/http"
	"time"

	"madang/gamecore/cup"
	"madang/gamecore/people"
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
	// link is the one to give to guests, and origins are all that the app's own room is reached at.
	link    screen.Value[room.Link]
	origins []string
	// actingFor is the seat of guests whose turn the owner has taken up, and claimed whose place the app has asked for.
	actingFor, claimed int
	// toSeat are those whom the owner has added, until the room has them.
	toSeat []people.Person
	// untold is a tournament's sheet that waits its turn, while isTelling another.
	untold    *cup.Sheet
	isTelling bool
	// isCatchingUp is set while a past game is being asked for.
	isCatchingUp bool
	// lobbyInView is set while the lobby is on top, and isChangingRules while the sheet of the rules is over it.
	lobbyInView, isChangingRules bool

	ctx      context.Context
	stop     context.CancelFunc
	unfollow context.CancelFunc
	letSleep func()
}

func (r *Rooms) enter(t client.Ticket, served *hosting, arrived func()) {
	v := &visit{
		Rooms: r, ticket: t, served: served, arrived: arrived,
		heard: screen.NewValue(room.View{}), link: screen.NewValue(t.Invitation()), actingFor: room.Watching,
	}
	v.banner = banner{visit: v, line: screen.NewValue(screen.MenuItem{})}
	v.ctx, v.stop = context.WithCancel(r.running)
	v.letSleep = r.env.KeepAwake()
	r.visit = v
	v.keep()
	v.follow()
	if served != nil {
		v.followAddress()
	}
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

// follow opens the stream anew, under a token, by which the room knows who is present.
func (v *visit) follow() {
	if v.unfollow != nil {
		v.unfollow()
	}
	ctx, cancel := context.WithCancel(v.ctx)
	v.unfollow = cancel
	line, token := v.client(v.ticket.Link), v.ticket.Token()
	go func() {
		heard := func(view room.View) {
			v.post(ctx, func() {
				v.banner.setLost(false)
				if v.ticket.HasLostPlace(view) {
					v.ticket.Guest = room.Pass{}
					v.keep()
				}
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
		v.show()
	} else {
		v.isAwaited = true
		v.arrived = func() {
			if v.Stage.AtHome() { // and not in another game by now
				v.show()
			}
		}
	}
}

func (v *visit) hear(view room.View) {
	before, game := v.view(), v.game
	if view.Revision < before.Revision {
		return
	}
	if view.Turn == nil || *view.Turn != v.actingFor || view.Round != before.Round {
		v.actingFor = room.Watching
	}
	if err := v.play(view); err != nil {
		v.end("together.newer", err)
		return
	}
	v.heard.Publish(view)
	v.banner.follow(before, view)
	v.file(view)
	v.meet(before, view)
	isCalled := v.followEvent(before, view)
	switch {
	case game == nil:
		v.arrived()
	case isCalled && v.isOwner(), (isCalled || game != v.game || before.Lobby != view.Lobby) && v.Stage.ShowsRoom():
		v.show()
	}
	v.followClaim(before, view)
	v.seatAdded(view)
}

// meet makes a room's guests part of its owner's household.
func (v *visit) meet(before, view room.View) {
	for _, guest := range view.Guests() {
		if _, wasIn := before.SeatOf(guest.ID); wasIn {
			continue
		}
		if v.isOwner() {
			v.env.People.Meet(guest.Member())
		}
		if v.lobbyInView {
			v.env.Sound(sound.Stack)
		}
	}
}

func (v *visit) play(view room.View) error {
	game, playing := v.gameNamed(view.Game), v.match
	if game == nil {
		return errors.New(words.Name(view.Game))
	}
	if game != v.game {
		playing = game.sit(v)
	}
	err := playing.hear(view)
	if err == nil {
		v.game, v.match = game, playing
	}
	return err
}

// order is send, with the token that has the most say.
func (v *visit) order(orders ...client.Order) { v.send(v.ticket.Token(), orders...) }

// send gives orders, one after the other. A stale one needs no word: the screen shows what came first.
func (v *visit) send(token string, orders ...client.Order) {
	if len(orders) == 0 {
		return
	}
	line := v.client(v.ticket.Link)
	go func() {
		ctx, cancel := context.WithTimeout(v.ctx, patience)
		defer cancel()
		view, err := line.Send(ctx, token, orders[0])
		v.post(v.ctx, func() {
			switch status := room.StatusOf(err); {
			case err == nil && view.Revision > v.view().Revision: // the stream has not brought it, and may be dead
				v.hear(view)
			case err != nil && (status == 0 || status >= http.StatusInternalServerError):
				v.banner.announce(v.env.Say("together.not-sent"))
			case status == http.StatusConflict && v.lobbyInView:
				v.banner.announce(v.env.Say("together.seat-taken"))
			}
			if err == nil {
				v.send(token, orders[1:]...)
			}
		})
	}()
}
