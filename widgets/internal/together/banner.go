package together

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/gamecore/schedule"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

const (
	noticeTime = 4 * time.Second
	// slowTime is how long a guest who is there may take, before the owner is offered to act for them.
	slowTime = 10 * time.Second
)

// banner is the line in the header of a room's screens: that the room is out of reach,
// a tap that keeps the game going, what has just happened, or the time that a turn has left.
type banner struct {
	*visit
	line           screen.Value[screen.MenuItem]
	isLost, isSlow bool
	notice         string
	turnEnds       time.Time

	noticing, waiting, ticking schedule.Stop
}

func (b *banner) setLost(lost bool) {
	if lost != b.isLost {
		b.isLost = lost
		b.publish()
	}
}

func (b *banner) announce(notice string) {
	b.notice = notice
	b.publish()
	b.noticing.Cancel()
	b.noticing = b.env.Clock.After(noticeTime, func() {
		b.notice = ""
		b.publish()
	})
}

func (b *banner) follow(before, view room.View) {
	b.turnEnds = b.env.Clock.Now().Add(time.Duration(view.TurnLeft) * time.Millisecond)
	if view.Revision != before.Revision || view.Lobby != before.Lobby || before.Code == "" {
		b.isSlow = false
		b.waiting.Cancel()
		b.waiting = b.env.Clock.After(slowTime, func() {
			b.isSlow = true
			b.publish()
		})
	}
	if last := len(view.Notices) - 1; last >= 0 && before.Code != "" && !slices.ContainsFunc(before.Notices,
		func(known room.Notice) bool { return known.ID == view.Notices[last].ID }) {
		b.announce(b.wordsFor(view.Notices[last]))
	}
	b.publish()
}

func (b *banner) stop() {
	b.noticing.Cancel()
	b.waiting.Cancel()
	b.ticking.Cancel()
}

func (b *banner) publish() {
	b.line.Publish(b.news())
	b.ticking.Cancel()
	if left := b.turnEnds.Sub(b.env.Clock.Now()); left > 0 {
		b.ticking = b.env.Clock.After((left-1)%time.Second+1, b.publish)
	}
}

func (b *banner) news() screen.MenuItem {
	env, view := b.env, b.view()
	prompt := b.ticket.Prompt(view, b.isSlow)
	seconds := int(math.Ceil(b.turnEnds.Sub(env.Clock.Now()).Seconds()))
	switch {
	case view.HostQuit && !b.isOwner():
		return screen.MenuItem{Title: env.Say("together.host-quit")}
	case b.isLost:
		return screen.MenuItem{Title: env.Say("together.lost")}
	case prompt.Kind == client.LetIn || prompt.Kind != client.NoPrompt && b.actingFor == room.Watching:
		title := env.Say("together."+string(prompt.Kind), words.With{"Name": words.Name(prompt.About.Name)})
		if seconds > 0 {
			title += " · " + strconv.Itoa(seconds)
		}
		return screen.MenuItem{Title: title, Do: func() { b.take(prompt) }}
	case b.notice == "" && seconds > 0:
		return screen.MenuItem{Title: env.Count("together.seconds-left", seconds)}
	}
	return screen.MenuItem{Title: b.notice}
}

// wordsFor says nothing of a kind that a later version added, nor of what the lobby shows anyway.
func (v *visit) wordsFor(notice room.Notice) string {
	name := words.Name(notice.Name)
	if seat := notice.Seat; name == "" && seat != nil && *seat >= 0 && *seat < len(v.view().Seats) {
		name = cmp.Or(words.Name(v.view().Seats[*seat].Name), v.game.seats.Name(*seat))
	}
	switch notice.Kind {
	case room.Undone, room.Rematched, room.Removed, room.Left, room.HandedOn, room.Opened,
		room.ActedFor, room.TimedOut, room.StoodIn, room.CameBack, room.HandedOver:
		return v.env.Say("together.notice-"+string(notice.Kind), words.With{"Name": name})
	}
	return ""
}
