//go:build !js

package room_test

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/store"
	tictactoe "madang/gamecore/tictactoe/roomrules"
	yutnori "madang/gamecore/yutnori/roomrules"
)

const (
	duel      = `{"game":"tictactoe","options":{"size":3,"line":3}}`
	twoSides  = `{"game":"yutnori","options":{"rules":{"pieces":4},"sides":[{},{}]}}`
	ownSticks = `{"game":"yutnori","options":{"rules":{"pieces":2},"realSticks":true,"sides":[{},{}]}}`
)

// failingFiles refuse every write while told to.
type failingFiles struct {
	store.Files
	failing atomic.Bool
}

func (f *failingFiles) Write(name string, data []byte) error {
	if f.failing.Load() {
		return errors.New("the disk is full")
	}
	return f.Files.Write(name, data)
}

// rig is a hall that is called with no socket.
type rig struct {
	testing.TB
	config  room.Config
	files   *failingFiles
	hall    *room.Hall
	handler http.Handler
	now     time.Time
	// from is the caller's address.
	from string
	// code and owner are of the room that was last opened.
	code, owner string
}

func newRig(t testing.TB, edits ...func(*room.Config)) *rig {
	r := &rig{TB: t, files: &failingFiles{Files: store.Memory()}, now: time.Date(2027, 2, 7, 10, 0, 0, 0, time.UTC), from: "127.0.0.1:1"}
	r.config = room.Config{
		Games: []room.Game{room.Offer(yutnori.New()), room.Offer(tictactoe.New())}, Files: r.files,
		Page:   fstest.MapFS{"index.html": {Data: []byte("<!doctype html>")}, "page/main.js": {Data: []byte("main()")}},
		Limits: room.DefaultLimits(), Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return r.now }, Public: true, Hurried: true,
	}
	for _, edit := range edits {
		edit(&r.config)
	}
	r.restart()
	t.Cleanup(func() { r.hall.Kill() })
	return r
}

func (r *rig) restart() {
	if r.hall != nil {
		r.hall.Kill()
	}
	var err error
	if r.hall, err = room.NewHall(r.config); err != nil {
		r.Fatal(err)
	}
	r.handler = r.hall.Handler()
}

// request reads "METHOD PATH", where ROOM stands for the room's own path.
func (r *rig) request(route, token, body string) *http.Request {
	method, path, _ := strings.Cut(strings.Replace(route, "ROOM", "/api/rooms/"+r.code, 1), " ")
	request := httptest.NewRequest(method, path, strings.NewReader(body))
	request.RemoteAddr = r.from
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	return request
}

func (r *rig) call(route, token, body string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	r.handler.ServeHTTP(answer, r.request(route, token, body))
	return answer
}

func (r *rig) expect(status int, route, token, body string) []byte {
	r.Helper()
	answer := r.call(route, token, body)
	if answer.Code != status {
		r.Fatalf("%s %.80s: %d %s, want %d", route, body, answer.Code, answer.Body, status)
	}
	return answer.Body.Bytes()
}

func decoded[T any](t testing.TB, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatalf("%v in %s", err, data)
	}
	return value
}

func (r *rig) open(opening string) *rig {
	r.Helper()
	pass := decoded[room.Pass](r, r.expect(201, "POST /api/rooms", "", opening))
	r.code, r.owner = pass.Code, pass.Token
	return r
}

func (r *rig) join(seat int, name string) room.Pass {
	r.Helper()
	return decoded[room.Pass](r, r.expect(201, "POST ROOM/seats", "", fmt.Sprintf(`{"seat":%d,"name":%q}`, seat, name)))
}

func (r *rig) text() string {
	r.Helper()
	return string(r.expect(200, "GET ROOM", "", ""))
}

func (r *rig) view() room.View {
	r.Helper()
	return decoded[room.View](r, []byte(r.text()))
}

// current returns a body with the room's revision.
func (r *rig) current(action string) string {
	r.Helper()
	return fmt.Sprintf(`{"revision":%d,"action":%q}`, r.view().Revision, action)
}

func (r *rig) play(token, actions string) {
	r.Helper()
	for action := range strings.FieldsSeq(actions) {
		r.expect(200, "POST ROOM/actions", token, r.current(action))
	}
}

// wire carries a client's requests straight to a handler, and streams its answers back.
type wire struct{ handler http.Handler }

// hijackable records an answer, or lets a stream have one end of a pipe.
type hijackable struct {
	*httptest.ResponseRecorder
	far net.Conn
}

func (h *hijackable) Hijack() (near net.Conn, _ *bufio.ReadWriter, _ error) {
	near, h.far = net.Pipe()
	return near, nil, nil
}

func (w wire) RoundTrip(request *http.Request) (*http.Response, error) {
	answer := &hijackable{ResponseRecorder: httptest.NewRecorder()}
	request = request.Clone(request.Context())
	if request.Body == nil {
		request.Body = http.NoBody
	}
	w.handler.ServeHTTP(answer, request)
	if answer.far == nil {
		return answer.Result(), nil
	}
	context.AfterFunc(request.Context(), func() { _ = answer.far.Close() })
	return http.ReadResponse(bufio.NewReader(answer.far), request)
}

func (r *rig) client(transport http.RoundTripper) room.Client {
	return room.Client{Link: room.Link{Origin: "http://127.0.0.1", Code: r.code}, HTTP: &http.Client{Transport: transport}}
}

// follow returns the room's events, which end when the room does.
func (r *rig) follow(token string) (<-chan room.View, context.CancelFunc) {
	ctx, cancel := context.WithCancel(r.Context())
	views, client := make(chan room.View, 1000), r.client(wire{r.handler})
	go func() {
		defer close(views)
		_ = client.Follow(ctx, token, func(v room.View) { views <- v }, cancel)
	}()
	return views, cancel
}

func (r *rig) until(views <-chan room.View, wanted func(room.View) bool) room.View {
	r.Helper()
	for v := range views {
		if wanted(v) {
			return v
		}
	}
	r.Fatal("the stream has ended")
	return room.View{}
}
