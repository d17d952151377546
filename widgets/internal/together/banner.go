package together

import (
	"time"

	"madang/gamecore/room"
	"madang/gamecore/schedule"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

const noticeTime = 4 * time.Second

// banner is the line in the header of a room's screens: that the room is out of reach, or what the owner did.
type banner struct {
	env    *screen.Env
	line   screen.Value[string]
	isLost bool
	notice string
	timer  schedule.Stop
}

func newBanner(env *screen.Env) banner { return banner{env: env, line: screen.NewValue("")} }

func (b *banner) setLost(lost bool) {
	if lost != b.isLost {
		b.isLost = lost
		b.publish()
	}
}

func (b *banner) announce(notice string) {
	b.notice = notice
	b.publish()
	b.timer.Cancel()
	b.timer = b.env.Clock.After(noticeTime, func() {
		b.notice = ""
		b.publish()
	})
}

func (b *banner) publish() {
	if b.isLost {
		b.line.Publish(b.env.Say("together.lost"))
	} else {
		b.line.Publish(b.notice)
	}
}

// wordsFor says nothing of a kind that a later version added.
func (v *visit) wordsFor(notice room.Notice) string {
	about := words.With{"Name": words.Name(notice.Name)}
	if seat := notice.Seat; seat != nil && *seat >= 0 && *seat < len(v.view().Seats) {
		about["Name"] = v.sideName(*seat)
	}
	switch notice.Kind {
	case room.Undone, room.Rematched, room.Removed, room.Left, room.HandedOn, room.Opened:
		return v.env.Say("together.notice-"+string(notice.Kind), about)
	}
	return ""
}
