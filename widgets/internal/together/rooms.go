// Package together is a game shared with other devices: opening a room or joining
// one, its lobby, and its match on a game's own table. The app is a client like any
// other, also of the room that it serves itself.
package together

import (
	"context"
	"crypto/rand"
	"net/http"
	"sync"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/gamecore/store"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// Stage is the part of the window that shows a room.
type Stage interface {
	// ShowRoom closes the pages, calls open, and stacks a room's screens over the home screen.
	ShowRoom(open func(), screens ...screen.Screen)
	// DismissRoom closes a room's screens, and tells whether the home screen is now on top.
	DismissRoom() bool
	// ShowsRoom tells whether a room's screens are in the stack.
	ShowsRoom() bool
	AtHome() bool
}

// Config is all that rooms take from the window.
type Config struct {
	Env    *screen.Env
	Stage  Stage
	Games  []*Game
	Events Events
	// Files keep the room that the app serves, and Listen is the address that it is served on.
	Files  store.Files
	Listen string
	// Report is told of a room's file that cannot be opened.
	Report func(store.Problem)
}

// Rooms is the app's place in at most one room. It implements screen.Rooms.
type Rooms struct {
	Config
	env     *screen.Env
	mailbox mailbox
	http    *http.Client
	// visit is nil outside a room.
	visit *visit
	// dormant is the app's own room, if that has not been played in for a day. It is served again on request.
	dormant *client.Ticket
	// isAsking is set while a room is being made or looked for.
	isAsking bool
	// resume goes back to the kept room, once.
	resume func()
	// running ends as the app exits.
	running context.Context
	halt    context.CancelFunc
}

// New goes back to the room that the app was last in, after the first frame.
func New(config Config) *Rooms {
	env := config.Env
	r := &Rooms{Config: config, env: env, mailbox: mailbox{clock: env.Clock}}
	r.http = &http.Client{Transport: &http.Transport{}}
	r.resume = sync.OnceFunc(r.reenter)
	r.running, r.halt = context.WithCancel(context.Background())
	memory := client.Recall(env.Store)
	if memory.Ticket != nil {
		env.Clock.After(0, r.resume)
	}
	for _, t := range memory.Closing {
		r.closeDistant(t, func() {})
	}
	return r
}

func (r *Rooms) client(link room.Link) client.Client {
	return client.Client{Link: link, HTTP: r.http, Pause: 250 * time.Millisecond}
}

func (r *Rooms) reenter() {
	const idleLimit = 24 * time.Hour // so that the app does not start listening for last week's room
	switch t := client.Recall(r.env.Store).Ticket; {
	case r.visit != nil || t == nil:
		return
	case t.Served == "":
		r.enter(*t, nil, func() {})
	case !t.Used.IsZero() && r.env.Clock.Now().Sub(t.Used) > idleLimit:
		r.dormant = t
	default:
		r.reopen(*t)
		return
	}
	if r.Stage.AtHome() {
		r.env.Rebuild()
	}
}

// reopen serves the app's own room again.
func (r *Rooms) reopen(t client.Ticket) {
	r.dormant = nil
	served, err := r.serveAgain(&t)
	switch {
	case err != nil:
		r.tell("together.cannot-reopen", err)
	case served != nil:
		r.enter(t, served, func() {
			if r.Stage.AtHome() {
				r.visit.show()
			}
		})
	}
}

// Host implements screen.Rooms. The present room is left only for one that is sure to open.
func (r *Rooms) Host(opening room.Opening) {
	server := client.Recall(r.env.Store).Server
	origin, err := room.ParseOrigin(server)
	opening.People = r.env.People.List().People
	_, isOwner := r.Owned()
	switch v := r.visit; {
	case isOwner && !v.banner.isLost && opening.Fixture != "":
		v.playFixture(opening)
	case isOwner && !v.banner.isLost:
		v.playNext(opening, false)
	case err == nil:
		r.hostOnServer(origin, opening)
	case server != "":
		r.tell("together.bad-server", nil)
	default:
		r.afterLeaving(func() { r.hostHere(opening) })
	}
}

func (r *Rooms) hostOnServer(origin string, opening room.Opening) {
	r.ask(func(ctx context.Context) func() {
		pass, err := r.client(room.Link{Origin: origin}).Open(ctx, opening)
		if err != nil {
			return func() { r.tellUnreached("together.no-server", err) }
		}
		return r.movingTo(client.Ticket{Link: room.Link{Origin: origin, Code: pass.Code}, Owner: pass.Token})
	})
}

// Join goes to the room of a link, or says why it cannot.
func (r *Rooms) Join(link room.Link) {
	r.resume() // a link on the command line comes before its time
	if v := r.visit; v != nil && v.ticket.Invitation() == link {
		v.showWhenHeard()
		return
	}
	r.ask(func(ctx context.Context) func() {
		switch _, err := r.client(link).Look(ctx); {
		case room.StatusOf(err) == http.StatusNotFound:
			return func() { r.tell("together.no-room", nil) }
		case err != nil:
			return func() { r.tellUnreached("together.no-answer", err) }
		}
		return func() { r.movingTo(r.ticketFor(link))() }
	})
}

// ticketFor returns the ticket that any copy of the app has for a room served elsewhere, or else a new one.
func (r *Rooms) ticketFor(link room.Link) client.Ticket {
	for _, t := range client.Recall(r.env.Store).Tickets() {
		if t.Link == link && t.Served == "" {
			return t
		}
	}
	return client.Ticket{Link: link, ID: rand.Text()}
}

func (r *Rooms) gameNamed(name string) *Game {
	for _, game := range r.Games {
		if game.name == name {
			return game
		}
	}
	return nil
}

func (r *Rooms) movingTo(t client.Ticket) func() {
	return func() { r.afterLeaving(func() { r.arrive(t, nil) }) }
}

// arrive shows a room as soon as it is heard from, and asks a newcomer who they are.
func (r *Rooms) arrive(t client.Ticket, served *hosting) {
	r.enter(t, served, func() {
		r.visit.show()
		if t.Token() == "" {
			r.env.Push(r.visit.nameSheet())
		}
	})
	r.visit.isAwaited = true
}

// ask runs a request behind a sheet that says so, and then what the request returns.
func (r *Rooms) ask(request func(context.Context) func()) {
	if r.isAsking {
		return
	}
	r.isAsking = true
	onTop := false
	r.env.Push(func(p *screen.Page) {
		p.AsSheet(r.env.Say("together.title"), controls.Body(r.env.Say("together.connecting")))
		p.Enter, p.Leave = func() { onTop = true }, func() { onTop = false }
	})
	go func() {
		then := request(context.Background())
		r.mailbox.post(func() {
			r.isAsking = false
			if onTop {
				r.env.Pop()
			}
			then()
		})
	}()
}

// afterLeaving asks before another room takes the place of the present one.
func (r *Rooms) afterLeaving(then func()) {
	if r.visit == nil {
		then()
		return
	}
	r.visit.askToLeave(then)
}

// InRoom tells whether there is a room to return to.
func (r *Rooms) InRoom() bool { return r.visit != nil || r.dormant != nil }

// Return shows the room's game.
func (r *Rooms) Return() {
	if r.visit == nil {
		r.reopen(*r.dormant)
		return
	}
	r.visit.showWhenHeard()
}

// ShowLobby implements screen.Rooms.
func (r *Rooms) ShowLobby() { r.env.Push(r.visit.lobby) }

// NextGame implements screen.Rooms.
func (r *Rooms) NextGame() { r.visit.playBetween(r.visit.view().Sides()) }

// tell shows a message, with the cause that an error gives.
func (r *Rooms) tell(key string, cause error) {
	message := r.env.Say(key)
	if cause != nil {
		const longest = 200
		letters := []rune(cause.Error())
		message += "\n" + r.env.Say("together.cause", words.With{"Cause": string(letters[:min(len(letters), longest)])})
	}
	r.env.Tell(r.env.Say("together.title"), message)
}
