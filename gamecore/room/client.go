package room

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"madang/gamecore/record"
)

const (
	// attemptTime is how long one try at a request may take.
	attemptTime = 5 * time.Second
	// largestView is far beyond a game at its limit of moves.
	largestView = 4 << 20
)

// Client reaches one room. It repeats a request until that is answered or its
// context ends, so an error is a *Refusal or else the last cause of failure.
type Client struct {
	Link
	HTTP *http.Client
	// Pause is the first wait before another try. It grows to eight times that.
	Pause time.Duration
}

// Open makes a room at the client's origin. It tries once, as a second try would make a second room.
func (c Client) Open(ctx context.Context, opening Opening) (Pass, error) {
	return attempt[Pass](ctx, c, request{http.MethodPost, c.Origin + "/api/rooms", "", encode(opening)})
}

// Look returns the room. It tries once, so that a wrong link is soon known.
func (c Client) Look(ctx context.Context) (View, error) {
	return attempt[View](ctx, c, c.request(http.MethodGet, "", "", nil))
}

// Join takes a seat, or Watching.
func (c Client) Join(ctx context.Context, seat int, name string) (Pass, error) {
	route, asked := "/watchers", joining{Name: name, Key: rand.Text()}
	if seat != Watching {
		route, asked.Seat = "/seats", &seat
	}
	return persist[Pass](ctx, c, c.request(http.MethodPost, route, "", encode(asked)))
}

// Order is something to ask of a room with a token.
type Order struct {
	method, route string
	body          []byte
}

// Act plays an action. If the answer is lost, the second try is refused with 409.
func Act(revision int, action string) Order {
	return Order{http.MethodPost, "/actions", encode(acting{&revision, &action})}
}

// Extend plays a move of the whole table's, such as a referee's.
func Extend[M record.Move](revision int, move M) Order {
	action := word(move)
	return Order{http.MethodPost, "/table", encode(acting{&revision, &action})}
}

// Undo takes back a person's last choice.
func Undo(revision int) Order {
	return Order{http.MethodPost, "/undo", encode(acting{Revision: &revision})}
}

// Rematch starts the game that follows a finished one.
func Rematch(revision int) Order {
	return Order{http.MethodPost, "/rematch", encode(acting{Revision: &revision})}
}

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

// Send gives an order, and returns the room that it left.
func (c Client) Send(ctx context.Context, token string, order Order) (View, error) {
	return persist[View](ctx, c, c.request(order.method, order.route, token, order.body))
}

type request struct {
	method, url, token string
	body               []byte
}

func (c Client) request(method, route, token string, body []byte) request {
	return request{method, c.Origin + "/api/rooms/" + c.Code + route, token, body}
}

// do returns only a successful response. What a proxy or another site answers is no Refusal.
func (c Client) do(ctx context.Context, r request) (*http.Response, error) {
	asked, err := http.NewRequestWithContext(ctx, r.method, r.url, bytes.NewReader(r.body))
	if err != nil {
		return nil, err
	}
	if r.body != nil {
		asked.Header.Set("Content-Type", "application/json")
	}
	if r.token != "" {
		asked.Header.Set("Authorization", "Bearer "+r.token)
	}
	response, err := c.HTTP.Do(asked)
	if err != nil || response.StatusCode < http.StatusMultipleChoices {
		return response, err
	}
	refusal, err := read[Refusal](response)
	if err != nil || refusal.Cause == "" {
		return nil, fmt.Errorf("the answer was %s", response.Status)
	}
	refusal.Status = response.StatusCode
	return nil, &refusal
}

func read[T any](response *http.Response) (value T, err error) {
	body, err := io.ReadAll(io.LimitReader(response.Body, largestView))
	if err := errors.Join(err, response.Body.Close()); err != nil {
		return value, err
	}
	return value, json.Unmarshal(body, &value)
}

func attempt[T any](ctx context.Context, c Client, r request) (value T, err error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTime)
	defer cancel()
	response, err := c.do(ctx, r)
	if err != nil {
		return value, err
	}
	return read[T](response)
}

func persist[T any](ctx context.Context, c Client, r request) (T, error) {
	for failures := 0; ; failures++ {
		value, err := attempt[T](ctx, c, r)
		if status := StatusOf(err); err == nil || status != 0 && status < http.StatusInternalServerError || !c.wait(ctx, failures) {
			return value, err
		}
	}
}

// StatusOf returns the status of a Refusal, and zero for any other error.
func StatusOf(err error) int {
	refusal := &Refusal{}
	errors.As(err, &refusal)
	return refusal.Status
}

// wait pauses after a failure, and tells whether to go on.
func (c Client) wait(ctx context.Context, failures int) bool {
	select {
	case <-time.After(c.Pause << min(failures, 3)):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
