// Package client reaches a room, and turns what it hears into a match's events.
package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"madang/gamecore/room"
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
	room.Link
	HTTP *http.Client
	// Pause is the first wait before another try. It grows to eight times that.
	Pause time.Duration
}

// Open makes a room at the client's origin. It tries once, as a second try would make a second room.
func (c Client) Open(ctx context.Context, opening room.Opening) (room.Pass, error) {
	return attempt[room.Pass](ctx, c, request{http.MethodPost, c.Origin + "/api/rooms", "", room.Encode(opening)})
}

// Look returns the room. It tries once, so that a wrong link is soon known.
func (c Client) Look(ctx context.Context) (room.View, error) {
	return attempt[room.View](ctx, c, c.request(http.MethodGet, "", "", nil))
}

// PastRound returns the room as an earlier round left it, if that had a result.
func (c Client) PastRound(ctx context.Context, token string, round int) (room.View, error) {
	return persist[room.View](ctx, c, c.request(http.MethodGet, "/rounds/"+strconv.Itoa(round), token, nil))
}

// Join takes a seat, or with none a place among the watchers. Asked again with its key, it gives the same pass.
func (c Client) Join(ctx context.Context, asked room.Joining) (room.Pass, error) {
	route := "/watchers"
	if asked.Seat != nil {
		route = "/seats"
	}
	asked.Key = cmp.Or(asked.Key, rand.Text())
	return persist[room.Pass](ctx, c, c.request(http.MethodPost, route, "", room.Encode(asked)))
}

// Send gives an order, and returns the room that it left.
func (c Client) Send(ctx context.Context, token string, order Order) (room.View, error) {
	return persist[room.View](ctx, c, c.request(order.method, order.route, token, order.body))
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
	refusal, err := read[room.Refusal](response)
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
		if status := room.StatusOf(err); err == nil || status != 0 && status < http.StatusInternalServerError {
			return value, err
		}
		c.wait(ctx, failures)
		if ctx.Err() != nil {
			return value, err
		}
	}
}

// wait pauses after a failure, unless ctx ends.
func (c Client) wait(ctx context.Context, failures int) {
	select {
	case <-time.After(c.Pause << min(failures, 3)):
	case <-ctx.Done():
	}
}
