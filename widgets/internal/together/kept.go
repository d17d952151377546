package together

import (
	"net/http"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
)

// keep waits for the disk: a token that a kill took away would strand its seat.
func (v *visit) keep() {
	client.Remember(v.env.Store, func(m *client.Memory) { m.Keep(v.ticket) })
	v.env.Store.Flush()
}

func (r *Rooms) drop(t client.Ticket) {
	client.Remember(r.env.Store, func(m *client.Memory) { m.Drop(t) })
}

// file brings the saves into line with what the room has said, and asks for any game that ended unheard.
func (v *visit) file(view room.View) {
	const usedStep = time.Hour
	since, now := v.ticket.Since, v.env.Clock.Now()
	changed := v.fileGame(view)
	round, missed := v.ticket.Missed(view)
	if changed || since != v.ticket.Since || now.Sub(v.ticket.Used).Abs() > usedStep {
		v.ticket.Used = now.UTC()
		v.keep()
	}
	if missed && !v.isCatchingUp {
		v.catchUp(round)
	}
}

func (v *visit) fileGame(view room.View) bool {
	game := v.gameNamed(view.Game)
	return game != nil && game.file(view, &v.ticket)
}

func (v *visit) catchUp(round int) {
	v.isCatchingUp = true
	line, token := v.client(v.ticket.Link), v.ticket.Token()
	go func() {
		past, err := line.PastRound(v.ctx, token, round)
		v.post(v.ctx, func() {
			v.isCatchingUp = false
			if err == nil {
				v.fileGame(past)
			} else if room.StatusOf(err) != http.StatusNotFound {
				return // the next event asks again
			}
			v.ticket.CloseRound(round)
			v.keep()
			v.file(v.view())
		})
	}()
}
