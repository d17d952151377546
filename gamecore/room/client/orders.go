package client

import (
	"net/http"
	"strconv"

	"madang/gamecore/room"
)

// Order is something to ask of a room with a token.
type Order struct {
	method, route string
	body          []byte
}

func post[T any](route string, body T) Order { return Order{http.MethodPost, route, room.Encode(body)} }

// Act plays an action. If the answer is lost, the second try is refused with 409.
func Act(revision int, action string) Order {
	return post("/actions", room.Acting{Revision: &revision, Action: &action})
}

// HostMove plays a move that is made for everyone, such as a referee's.
func HostMove(revision int, move string) Order {
	return post("/table", room.Acting{Revision: &revision, Action: &move})
}

// Undo takes back a person's last choice.
func Undo(revision int) Order { return post("/undo", room.Acting{Revision: &revision}) }

// Rematch starts the game that follows a finished one.
func Rematch(revision int) Order { return post("/rematch", room.Acting{Revision: &revision}) }

// Start ends the lobby.
func Start() Order { return Order{http.MethodPost, "/start", nil} }

// OpenSeat lets one more person join a seat, or takes it back from the computer.
func OpenSeat(seat int) Order {
	return Order{http.MethodPost, "/seats/" + strconv.Itoa(seat) + "/open", nil}
}

// HandToComputer has the computer play a seat.
func HandToComputer(seat int) Order {
	return Order{http.MethodPost, "/seats/" + strconv.Itoa(seat) + "/computer", nil}
}

// Remove takes a guest out of the room.
func Remove(person int) Order {
	return Order{http.MethodDelete, "/people/" + strconv.Itoa(person), nil}
}

// Close ends the room.
func Close() Order { return Order{http.MethodDelete, "", nil} }
