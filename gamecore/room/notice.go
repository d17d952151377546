package room

import "madang/gamecore/people"

// NoticeKind is something that everyone is told of.
type NoticeKind string

// The kinds of notice.
const (
	Undone     NoticeKind = "undo"
	Rematched  NoticeKind = "rematch"
	Changed    NoticeKind = "game"
	Removed    NoticeKind = "removed"
	Left       NoticeKind = "left"
	HandedOn   NoticeKind = "computer"
	Opened     NoticeKind = "opened"
	ActedFor   NoticeKind = "for"
	TimedOut   NoticeKind = "timeout"
	StoodIn    NoticeKind = "stand-in"
	CameBack   NoticeKind = "back"
	HandedOver NoticeKind = "handover"
	Closed     NoticeKind = "closed"
)

// Notice is one thing that happened beside the moves.
type Notice struct {
	// ID rises from 1.
	ID     int        `json:"id"`
	Kind   NoticeKind `json:"kind"`
	Seat   *int       `json:"seat,omitempty"`
	Person int        `json:"person,omitempty"`
	Name   string     `json:"name,omitempty"`
}

// Cheer is one that was sent a moment ago.
type Cheer struct {
	// ID rises, through a restart too.
	ID     int64       `json:"id"`
	Person int         `json:"person"`
	Face   people.Face `json:"face"`
	Cheer  string      `json:"cheer"`
}

// Cheers returns the kinds of cheer.
func Cheers() []string { return []string{"clap", "wow", "laugh", "groan"} }
