package together

import (
	"madang/gamecore/record"
	"madang/gamecore/room"
)

// server is never made: a page cannot listen, so the program leaves the hall and the guest page out.
type server struct{}

func (*server) closeRoom(string)  {}
func (*server) stop()             {}
func (*server) origins() []string { return nil }

type offered struct{}

func offer[O record.Options[S], S record.State[S, M], M record.Move](room.Rules[O, S, M]) offered {
	return offered{}
}

func (r *Rooms) hostHere(room.Opening)             { r.tell("together.needs-server", nil) }
func (*Rooms) serveAgain(*ticket) (*server, error) { return nil, nil }
