//go:build e2e && linux

package e2e

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"madang/gamecore/record"
	"madang/gamecore/store"
	"madang/widgets/internal/testing/xvfb"
)

var (
	desktopApp = flag.String("desktop", "", "the app built with -tags e2e")
	phoneApp   = flag.String("phone", "", "the app built with -tags e2e,mobile")
	morePhones = flag.Bool("more-phones", false, "play on a large phone and on rotated ones instead")
)

// glance is how long to wait for something before trying again.
// It is longer than touch.DrummingPause, so that a press that is tried again counts on a result.
const glance = 4 * time.Second

// pause is the time between two looks at a condition.
const pause = 10 * time.Millisecond

// device is a build of the app in a window of some size, in pixels.
type device struct {
	app           *string
	width, height int
}

var desktop = device{desktopApp, 800, 600}

// The phone driver has 1.4 pixels to a unit.
func devices() map[string]device {
	phone := func(width, height int) device { return device{phoneApp, width * 14 / 10, height * 14 / 10} }
	if *morePhones {
		return map[string]device{"412x915": phone(412, 915), "915x412": phone(915, 412), "640x360": phone(640, 360)}
	}
	return map[string]device{"desktop": desktop, "360x640": phone(360, 640)}
}

// seat is a player at a display, with a data folder.
type seat struct {
	testing.TB
	device
	display *xvfb.Display
	program *xvfb.Program
	data    string
}

func newSeat(t testing.TB, d device, data string) *seat {
	display, err := xvfb.Start(d.width+2, d.height)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(display.Close)
	s := &seat{TB: t, device: d, display: display, data: data}
	t.Cleanup(s.kill)
	return s
}

func onEachDevice(t *testing.T, play func(*seat)) {
	for name, d := range devices() {
		t.Run(name, func(t *testing.T) { play(newSeat(t, d, t.TempDir())) })
	}
}

func (s *seat) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *seat) open(args ...string) {
	s.Helper()
	var err error
	s.program, err = s.display.Launch(*s.app, append([]string{"--data", s.data, "--lang", "en", "--seed", "1", "--listen", "127.0.0.1:0"}, args...)...)
	s.must(err)
	s.must(s.program.Fit(s.width, s.height))
}

func (s *seat) kill() {
	if s.program == nil {
		return
	}
	if printed := s.program.Kill(); printed != "" {
		s.Errorf("the app printed: %s", printed)
	}
	s.program = nil
}

func (s *seat) do(format string, args ...any) {
	s.Helper()
	_, err := s.display.Do(fmt.Sprintf(format, args...))
	s.must(err)
}

func (s *seat) await(what string, condition func() bool) {
	s.Helper()
	if !xvfb.PollEvery(pause, xvfb.Patience, condition) {
		s.Fatalf("waited in vain for %s; the screen is in %s", what, s.photograph())
	}
}

// soon tells whether a condition came true within a glance.
func (*seat) soon(condition func() bool) bool { return xvfb.PollEvery(pause, glance, condition) }

func (s *seat) photograph() string {
	file, err := os.CreateTemp("", "madang-e2e-*.png")
	s.must(err)
	s.must(errors.Join(png.Encode(file, s.display.Picture(image.Rect(0, 0, s.width, s.height))), file.Close()))
	return file.Name()
}

func (s *seat) write(name, content string) { s.must(store.Disk(s.data).Write(name, []byte(content))) }

func (s *seat) read(name string) []byte {
	data, _ := os.ReadFile(filepath.Join(s.data, name))
	return data
}

func (s *seat) history(game string) []string {
	names, err := store.Disk(s.data).List("history/" + game)
	s.must(err)
	return names
}

// saved waits for a game's save, and reads it.
func saved[O record.Options[S], S record.State[S, M], M record.Move](s *seat) *record.Record[O, S, M] {
	s.Helper()
	var options O
	name := options.Game() + ".save.json"
	s.await(name, func() bool { return s.read(name) != nil })
	game, err := record.Decode[O, S, M](s.read(name))
	s.must(err)
	return game
}
