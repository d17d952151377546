package client

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"time"

	"madang/gamecore/room"
)

// silence is how long a stream may say nothing before it counts as lost.
const silence = room.Heartbeat + attemptTime

// Follow calls heard with each event, and lost whenever the stream breaks or
// cannot be opened. It reconnects until the room is gone, which is when it
// returns nil, or until ctx ends.
func (c Client) Follow(ctx context.Context, token string, heard func(room.View), lost func()) error {
	for failures := 0; ; failures++ {
		closed := false
		err := c.listen(ctx, token, func(v room.View) {
			failures, closed = 0, v.Closed
			heard(v)
		})
		if closed || room.StatusOf(err) == http.StatusNotFound {
			return nil
		}
		if ctx.Err() == nil {
			lost()
		}
		c.wait(ctx, failures)
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
}

// listen reads one stream to its end. A sleeping device's ends with no error, hence the watchdog.
func (c Client) listen(ctx context.Context, token string, heard func(room.View)) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	watchdog := time.AfterFunc(attemptTime, cancel)
	defer watchdog.Stop()
	response, err := c.do(ctx, c.request(http.MethodGet, "/events", token, nil))
	if err != nil {
		return err
	}
	// A browser's read does not end with its context, but does when the body is closed.
	context.AfterFunc(ctx, func() { _ = response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, largestView)
	for lines.Scan() {
		watchdog.Reset(silence)
		data, isEvent := bytes.CutPrefix(lines.Bytes(), []byte("data:"))
		if !isEvent {
			continue
		}
		var v room.View
		if err := json.Unmarshal(data, &v); err != nil {
			return err
		}
		heard(v)
	}
	return lines.Err()
}
