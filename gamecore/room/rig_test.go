package room_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/gamecore/room/server"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori/yutgame"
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

// rig is a server that is called with no socket.
type rig struct {
	testing.TB
	config  server.Config
	files   *failingFiles
	server  *server.Server
	handler http.Handler
	now     time.Time
	// from is the caller's address.
	from string
	// code and owner are of the room that was last opened.
	code, owner string
}

func newRig(t testing.TB, edits ...func(*server.Config)) *rig {
	r := &rig{TB: t, files: &failingFiles{Files: store.Memory()}, now: time.Date(2027, 2, 7, 10, 0, 0, 0, time.UTC), from: "127.0.0.1:1"}
	r.config = server.Config{
		Games: []server.Game{server.Offer(yutgame.Definition), server.Offer(tictactoe.Definition)}, Files: r.files,
		Page:   fstest.MapFS{"index.html": {Data: []byte("<!doctype html>")}, "page/main.js": {Data: []byte("main()")}},
		Limits: server.DefaultLimits(), Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return r.now }, Public: true, Hurried: true,
	}
	for _, edit := range edits {
		edit(&r.config)
	}
	r.restart()
	t.Cleanup(func() { r.server.Stop() })
	return r
}

func (r *rig) restart() {
	if r.server != nil {
		r.server.Stop()
	}
	var err error
	if r.server, err = server.New(r.config); err != nil {
		r.Fatal(err)
	}
	r.handler = r.server.Handler()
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

// piped is an answer whose body is read as it is written, so that a reader who stalls holds the writer up.
type piped struct {
	*httptest.ResponseRecorder
	body    *io.PipeWriter
	started func()
}

func (p piped) Write(data []byte) (int, error) {
	p.started()
	return p.body.Write(data)
}

func (w wire) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	if request.Body == nil {
		request.Body = http.NoBody
	}
	answer := httptest.NewRecorder()
	if !strings.HasSuffix(request.URL.Path, "/events") {
		w.handler.ServeHTTP(answer, request)
		return answer.Result(), nil
	}
	reader, writer := io.Pipe()
	context.AfterFunc(request.Context(), func() { _ = reader.Close() })
	status := make(chan int, 1)
	started := sync.OnceFunc(func() { status <- answer.Code })
	go func() {
		w.handler.ServeHTTP(piped{answer, writer, started}, request)
		started()
		_ = writer.Close()
	}()
	return &http.Response{StatusCode: <-status, Body: reader}, nil
}

func (r *rig) client(transport http.RoundTripper) client.Client {
	return client.Client{Link: room.Link{Origin: "http://127.0.0.1", Code: r.code}, HTTP: &http.Client{Transport: transport}}
}

// follow returns the room's events, which end when the room does.
func (r *rig) follow(token string) (<-chan room.View, context.CancelFunc) {
	ctx, cancel := context.WithCancel(r.Context())
	views, line := make(chan room.View, 1000), r.client(wire{r.handler})
	go func() {
		defer close(views)
		_ = line.Follow(ctx, token, func(v room.View) { views <- v }, cancel)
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
