package client

import (
	"net/http"
	"strconv"

	"madang/gamecore/cup"
	"madang/gamecore/people"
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
	return Order{http.MethodDelete, routeOf(person, ""), nil}
}

// Close ends the room.
func Close() Order { return Order{http.MethodDelete, "", nil} }

// ActFor is Act, by the owner for a seat that has guests.
func ActFor(revision int, action string, seat int) Order {
	return post("/actions", room.Acting{Revision: &revision, Action: &action, For: &seat})
}

// NextGame puts the room in its lobby with another game.
func NextGame(next room.NextGame) Order { return post("/game", next) }

// ShowEvent has the room tell of a tournament.
func ShowEvent(sheet cup.Sheet) Order { return post("/event", sheet) }

// Configure changes the room's settings, all of them.
func Configure(s room.Settings) Order {
	return post("/settings", struct {
		TurnSeconds int  `json:"turnSeconds"`
		NoCheers    bool `json:"noCheers"`
	}(s))
}

// Add lists someone who has no phone, or changes a name or a face.
func Add(person people.Person) Order { return post("/people", person) }

func routeOf(person int, rest string) string { return "/people/" + strconv.Itoa(person) + rest }

// Move puts someone in a seat, or among those Watching.
func Move(person, seat int) Order {
	if seat == room.Watching {
		return post(routeOf(person, "/seat"), room.Seating{})
	}
	return post(routeOf(person, "/seat"), room.Seating{Seat: &seat})
}

// StandIn has the computer take someone's turns.
func StandIn(person int) Order { return Order{http.MethodPost, routeOf(person, "/stand-in"), nil} }

// ComeBack ends a StandIn.
func ComeBack(person int) Order { return Order{http.MethodDelete, routeOf(person, "/stand-in"), nil} }

// Claim asks the owner for someone's place, for a device that will join with a key.
func Claim(person int, key string) Order {
	return post(routeOf(person, "/claim"), room.Claiming{Key: key})
}

// HandOver grants a Claim.
func HandOver(person int) Order { return Order{http.MethodPost, routeOf(person, "/handover"), nil} }

// RefuseClaim turns a Claim down.
func RefuseClaim(person int) Order { return Order{http.MethodDelete, routeOf(person, "/claim"), nil} }

// Cheer sends one of room.Cheers.
func Cheer(kind string) Order { return post("/cheers", room.Cheering{Cheer: kind}) }

// Quit says that the owner's app is closing, and that the room stays.
func Quit() Order { return Order{http.MethodPost, "/quit", nil} }
