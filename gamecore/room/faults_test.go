package room_test

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/record"
	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/gamecore/tictactoe"
	"madang/gamecore/turnbased"
	"madang/gamecore/yutnori/yutgame"
)

var faultyGames = flag.Int("games", 40, "how many games to play over a faulty network")

var errDropped = errors.New("dropped on the way")

func eventsOf(stream io.Reader) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for lines := bufio.NewScanner(stream); lines.Scan(); {
			if data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data: ")); ok && !yield(bytes.Clone(data)) {
				return
			}
		}
	}
}

// faulty is one device's network. The seed fixes its faults, and the scheduler their timing.
type faulty struct {
	wire
	mu     sync.Mutex
	random *rand.Rand
	// delayed are requests that arrive after later ones.
	delayed []func()
}

func (f *faulty) roll(sides int) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.random.IntN(sides)
}

// swapDelayed puts a request in the place of those that wait, and returns them.
func (f *faulty) swapDelayed(with ...func()) []func() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.delayed, with = with, f.delayed
	return with
}

func (f *faulty) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method == http.MethodGet {
		return f.stream(request)
	}
	deliver := func() (*http.Response, error) {
		again := request.Clone(request.Context())
		again.Body, _ = request.GetBody()
		return f.wire.RoundTrip(again)
	}
	deliverUnanswered := func() {
		response, _ := deliver()
		_ = response.Body.Close()
	}
	switch f.roll(10) {
	case 0:
		return nil, errDropped
	case 1:
		deliverUnanswered()
		return nil, errDropped
	case 2:
		deliverUnanswered()
	case 3:
		for _, late := range f.swapDelayed(deliverUnanswered) {
			late()
		}
		return nil, errDropped
	}
	return deliver()
}

// stream loses an event as a network does, by breaking. It also repeats events, and sends old ones late.
func (f *faulty) stream(request *http.Request) (*http.Response, error) {
	if f.roll(5) == 0 {
		return nil, errDropped
	}
	response, err := f.wire.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	source := response.Body
	reader, writer := io.Pipe()
	response.Body = reader
	go func() {
		defer func() { _ = writer.CloseWithError(errDropped) }()
		var earlier [][]byte
		for event := range eventsOf(source) {
			earlier = append(earlier, event)
			sent := [][]byte{event}
			switch f.roll(12) {
			case 0:
				return
			case 1:
				sent = append(sent, event)
			case 2:
				sent = append(sent, earlier[f.roll(len(earlier))])
			}
			for _, data := range sent {
				_, _ = fmt.Fprintf(writer, "data: %s\n\n", data)
			}
		}
	}()
	return response, nil
}

// device plays as the app does: it shows only what its mirror's events say.
type device[O record.Options[S], S record.State[S, M], M record.Move] struct {
	client.Client
	pass    room.Pass
	isOwner bool
	random  *rand.Rand
	mirror  *client.Mirror[O, S, M]
	shown   []M
}

func (d *device[O, S, M]) hear(v room.View) error {
	events, err := d.mirror.Hear(v)
	for _, event := range events {
		if event.Change == match.Moved {
			d.shown = append(d.shown, event.Move)
		} else {
			d.shown = slices.Clone(d.mirror.Game().Moves())
		}
	}
	return err
}

// play ends with the game. The owner undoes one of the first moves, and never the last.
func (d *device[O, S, M]) play(ctx context.Context) (failure error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	undoAt, answered := 1+d.random.IntN(3), -1
	err := d.Follow(ctx, d.pass.Token, func(v room.View) {
		failure = errors.Join(failure, d.hear(v))
		var err error
		switch {
		case failure != nil || v.Turn == nil:
			stop()
		case v.Revision < d.mirror.Revision() || v.Revision == answered:
		case d.isOwner && v.Revision == undoAt && v.CanUndo:
			_, err = d.Send(ctx, d.pass.Token, client.Undo(v.Revision))
		case v.GuestActs(d.pass.Person) || d.isOwner && v.OwnerActs():
			answered = v.Revision
			_, err = d.Send(ctx, d.pass.Token, client.Act(v.Revision, v.Actions[d.random.IntN(len(v.Actions))]))
		}
		if err != nil && room.StatusOf(err) != http.StatusConflict {
			failure = err
			stop()
		}
	}, func() {})
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("stranded at revision %d", d.mirror.Revision())
	}
	return failure
}

// playOverFaults has an owner and some guests play, and compares what each has shown with the room's file.
func playOverFaults[O record.Options[S], S record.State[S, M], M record.Move](
	t *testing.T, rules turnbased.Definition[O, S, M], opening string, seed uint64, seats ...int,
) {
	r := newRig(t).open(opening)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	devices := make([]*device[O, S, M], 1+len(seats))
	for i := range devices {
		network := &faulty{wire: wire{r.handler}, random: rand.New(rand.NewPCG(seed, uint64(i)))}
		devices[i] = &device[O, S, M]{Client: r.client(network), random: rand.New(rand.NewPCG(^seed, uint64(i))), mirror: client.NewMirror(rules)}
	}
	devices[0].pass.Token, devices[0].isOwner = r.owner, true
	for i, seat := range seats {
		asked := room.Joining{Name: fmt.Sprint("guest ", i)}
		if seat != room.Watching {
			asked.Seat = &seat
		}
		var err error
		if devices[1+i].pass, err = devices[1+i].Join(ctx, asked); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
	failures := make(chan error)
	for _, d := range devices {
		go func() { failures <- d.play(ctx) }()
	}
	for range devices {
		if err := <-failures; err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}

	r.restart()
	end := r.view()
	if guests := strings.Count(r.text(), `"present"`); guests != len(seats) || end.Turn != nil {
		t.Fatalf("seed %d: the room ended as %s", seed, r.text())
	}
	for i, d := range devices {
		game := d.mirror.Game()
		if shown := room.OpeningOf(game).Moves; !slices.Equal(shown, end.Moves) || !slices.Equal(d.shown, game.Moves()) || game.Seed() != end.Seed {
			t.Fatalf("seed %d: device %d has %q and showed %v, but the room has %q", seed, i, shown, d.shown, end.Moves)
		}
	}
}

func TestEveryClientEndsOnTheRoomsRecordOverAFaultyNetwork(t *testing.T) {
	const teams = `{"game":"yutnori","options":{"rules":{"pieces":1,"marks":"twin=12,jump=7-23"},"sides":[{},{},{"computer":"random"}]}}`
	for seed := range uint64(*faultyGames) {
		switch seed % 4 {
		case 0:
			playOverFaults(t, yutgame.Definition, teams, seed, 0, 0)
		case 1:
			playOverFaults(t, yutgame.Definition, ownSticks, seed, 0, 1)
		case 2:
			playOverFaults(t, tictactoe.Definition, duel, seed, 0, 1)
		default:
			playOverFaults(t, tictactoe.Definition, `{"game":"tictactoe","options":{"size":4,"line":3}}`, seed, 1, room.Watching)
		}
	}
}
