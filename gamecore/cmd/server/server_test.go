package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
)

// start runs the server, and returns its address and what stops it and gives its log.
func start(t *testing.T, data string) (origin string, stop func() string) {
	ctx, cancel := context.WithCancel(t.Context())
	lines, out := io.Pipe()
	var log bytes.Buffer
	ended := make(chan error)
	go func() {
		ended <- run(ctx, []string{"--listen", "127.0.0.1:0", "--data", data, "--log", "debug"}, out, &log)
	}()
	line, _ := bufio.NewReader(lines).ReadString('\n')
	origin, ok := strings.CutPrefix(strings.TrimSpace(line), "listening on ")
	if !ok {
		t.Fatalf("the first line is %q", line)
	}
	return origin, func() string {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
		return log.String()
	}
}

func TestAGameOutlivesTheServerWhoseLogHasNoSecret(t *testing.T) {
	data, ctx := t.TempDir(), t.Context()
	origin, stop := start(t, data)
	line := client.Client{Link: room.Link{Origin: origin}, HTTP: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}, Pause: time.Hour}
	owner, err := line.Open(ctx, room.Opening{Game: "tictactoe", Options: json.RawMessage(`{"size":3,"line":3}`)})
	if err != nil {
		t.Fatal(err)
	}
	line.Code = owner.Code
	for _, want := range []int{0, http.StatusConflict} {
		if _, err := line.Send(ctx, owner.Token, client.Act(0, "5")); room.StatusOf(err) != want {
			t.Fatal(err)
		}
	}
	for _, path := range []string{"/health", "/r/" + owner.Code} {
		response, err := line.HTTP.Get(origin + path)
		if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK {
			t.Errorf("%s: %v, %v", path, response, err)
		}
	}
	heard, lost := make(chan room.View), make(chan bool)
	go func(c client.Client) {
		_ = c.Follow(ctx, "", func(v room.View) { heard <- v }, func() { lost <- true })
	}(line)
	<-heard
	log := stop()
	<-lost
	if strings.Contains(log, owner.Token) || strings.Contains(log, owner.Code) || !strings.Contains(log, "status=409") {
		t.Errorf("the log is %s", log)
	}

	line.Origin, stop = start(t, data)
	defer stop()
	if view, err := line.Send(ctx, owner.Token, client.Act(1, "1")); err != nil || view.Position != "o../.x./..." {
		t.Errorf("after a restart: %q, %v", view.Position, err)
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for args, cause := range map[string]string{
		"--max-rooms 0": "more than zero", "--expiry soon": "expiry", "rooms": "not a flag", "--initials 0": "begins with",
		"--listen 127.0.0.1": "--listen", "--data main.go": "--data",
	} {
		line := append([]string{"--listen", "127.0.0.1:0", "--data", t.TempDir()}, strings.Fields(args)...)
		if err := run(t.Context(), line, io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", args, err)
		}
	}
}
