//go:build linux

package main

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
)

const (
	streamsARoom    = 4
	actionsASecond  = 500
	movesBeforehand = 40
)

var (
	builtServer = flag.String("server", "", "the built server")
	loadTime    = flag.Duration("load", 20*time.Second, "how long to send actions for")
)

// party is a room under load. It reads no more of an event than its revision, to leave the processor to the server.
type party struct {
	client.Client
	owner string
	turn  sync.Mutex
	view  room.View
	heard chan int
}

func (p *party) listen(b *testing.B) {
	request, _ := http.NewRequestWithContext(b.Context(), http.MethodGet, p.Origin+"/api/rooms/"+p.Code+"/events", nil)
	response, err := p.HTTP.Do(request)
	if err != nil || response.StatusCode != http.StatusOK {
		b.Fatal(response, err)
	}
	go func() {
		defer func() { _ = response.Body.Close() }()
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			if _, rest, found := bytes.Cut(lines.Bytes(), []byte(`"revision":`)); found {
				revision, _ := strconv.Atoi(string(rest[:bytes.IndexByte(rest, ',')]))
				p.heard <- revision
			}
		}
	}()
	<-p.heard
}

// act returns when the action has been answered, and every stream has told of it.
func (p *party) act(b *testing.B) {
	p.turn.Lock()
	defer p.turn.Unlock()
	order := client.Rematch(p.view.Revision)
	if actions := p.view.Actions; len(actions) > 0 {
		order = client.Act(p.view.Revision, actions[p.view.Revision%len(actions)])
	}
	var err error
	if p.view, err = p.Send(b.Context(), p.owner, order); err != nil {
		b.Error(err)
		return
	}
	for range streamsARoom {
		if revision := <-p.heard; revision != p.view.Revision {
			b.Errorf("heard revision %d, not %d", revision, p.view.Revision)
		}
	}
}

// midGame gives rooms of any number about as long a record.
func midGame(seed uint64, players yutnori.Level) room.Opening {
	options := yutnori.Options{Rules: yutnori.Standard(), Sides: []yutnori.Side{{Computer: players}, {Computer: players}}}
	game, _ := record.New[yutnori.Options, yutnori.State, yutnori.Move](options, seed)
	random := rand.New(rand.NewPCG(seed, 0))
	for len(game.Moves()) < movesBeforehand && !game.State().Over() {
		move, owed := yutgame.Definition.Cast(game)
		if state := game.State(); !owed {
			choices := state.AppendMoves(nil)
			move = choices[random.IntN(len(choices))]
		}
		_ = game.Play(move)
	}
	return room.OpeningOf(game)
}

// openTigers opens rooms in which Master plays both sides, at the server's own pace.
func openTigers(b *testing.B, server client.Client, count int) []client.Client {
	tigers := slices.Repeat([]client.Client{server}, count)
	for i := range tigers {
		opening := midGame(uint64(i), yutnori.Master)
		opening.Lobby = false // or the computers would wait
		pass, err := server.Open(b.Context(), opening)
		if err != nil {
			b.Fatal(err)
		}
		tigers[i].Code = pass.Code
	}
	return tigers
}

// revisions adds up those of some rooms. Each move raises the sum by one.
func revisions(b *testing.B, rooms []client.Client) (sum int) {
	for _, each := range rooms {
		view, err := each.Look(b.Context())
		if err != nil {
			b.Fatal(err)
		}
		sum += view.Revision
	}
	return sum
}

// usage reads a process's processor time, and its highest resident memory in MB.
func usage(b *testing.B, pid int) (time.Duration, float64) {
	stat, statErr := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if statErr != nil || err != nil {
		b.Fatal(statErr, err)
	}
	var user, system, kibibytes int
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	if _, err := fmt.Sscan(strings.Join(strings.Fields(string(stat))[13:15], " ")+peak, &user, &system, &kibibytes); err != nil {
		b.Fatal(err)
	}
	return time.Duration(user+system) * 10 * time.Millisecond, float64(kibibytes) * 1024 / 1e6
}

func launch(b *testing.B) (origin string, pid int) {
	server := exec.CommandContext(b.Context(), *builtServer, "--listen", "127.0.0.1:0", "--data", b.TempDir(), "--log", "error",
		"--max-rooms-per-address", "10000", "--max-streams-per-address", "40000")
	out, err := server.StdoutPipe()
	if err != nil || server.Start() != nil {
		b.Fatal("name the built server with -server")
	}
	b.Cleanup(func() { _ = server.Wait() })
	line, _ := bufio.NewReader(out).ReadString('\n')
	return strings.TrimPrefix(strings.TrimSpace(line), "listening on "), server.Process.Pid
}

// BenchmarkRooms sends on a fixed schedule, and times each action from when it was due. Run it with -benchtime 1x.
func BenchmarkRooms(b *testing.B) {
	for _, load := range []struct{ rooms, tigers int }{{200, 0}, {2000, 0}, {2000, 200}} {
		count := load.rooms
		b.Run(fmt.Sprintf("%d+%d", count, load.tigers), func(b *testing.B) {
			origin, pid := launch(b)
			line := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 200}}
			parties := make([]*party, count)
			for i := range parties {
				p := &party{Client: client.Client{Link: room.Link{Origin: origin}, HTTP: line, Pause: time.Second}, heard: make(chan int, streamsARoom)}
				pass, err := p.Open(b.Context(), midGame(uint64(i), yutnori.Person))
				if err != nil {
					b.Fatal(err)
				}
				p.Code, p.owner, parties[i] = pass.Code, pass.Token, p
				if p.view, err = p.Look(b.Context()); err != nil {
					b.Fatal(err)
				}
				for range streamsARoom {
					p.listen(b)
				}
			}

			tigers := openTigers(b, client.Client{Link: room.Link{Origin: origin}, HTTP: line}, load.tigers)
			movesBefore := revisions(b, tigers)

			delays := make([]time.Duration, int(loadTime.Seconds()*actionsASecond))
			runtime.GC()
			defer debug.SetGCPercent(debug.SetGCPercent(-1)) // this program's pauses are not the server's
			idle, _ := usage(b, pid)
			var acting sync.WaitGroup
			start := time.Now()
			for i := range delays {
				due := start.Add(time.Duration(i) * time.Second / actionsASecond)
				acting.Add(1)
				time.AfterFunc(time.Until(due), func() {
					defer acting.Done()
					parties[i%count].act(b)
					delays[i] = time.Since(due)
				})
			}
			acting.Wait()
			elapsed := time.Since(start)
			busy, memory := usage(b, pid)
			tigerMoves := revisions(b, tigers) - movesBefore
			if tigerMoves < load.tigers {
				b.Errorf("%d rooms of Tiger made only %d moves", load.tigers, tigerMoves)
			}

			slices.Sort(delays)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(delays))/elapsed.Seconds(), "actions/s")
			b.ReportMetric(float64(tigerMoves)/elapsed.Seconds(), "tiger-moves/s")
			b.ReportMetric(1000*delays[len(delays)/2].Seconds(), "median-ms")
			b.ReportMetric(1000*delays[len(delays)*99/100].Seconds(), "p99-ms")
			b.ReportMetric(1000*(busy-idle).Seconds()/float64(len(delays)), "cpu-ms/action")
			b.ReportMetric(memory, "peak-MB")
		})
	}
}
