package together

import (
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/gamecore/turnbased"
)

// hosting is never made: a page cannot listen, so the program leaves the server and the guest page out.
type hosting struct{}

func (*hosting) closeRoom(string)  {}
func (*hosting) stop()             {}
func (*hosting) origins() []string { return nil }

type offered struct{}

func offer[O record.Options[S], S record.State[S, M], M record.Move](turnbased.Definition[O, S, M]) offered {
	return offered{}
}

func (r *Rooms) hostHere(room.Opening)                     { r.tell("together.needs-server", nil) }
func (*Rooms) serveAgain(*client.Ticket) (*hosting, error) { return nil, nil }
