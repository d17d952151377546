//go:build e2e && linux

package e2e

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/record"
	"madang/gamecore/store"
	"madang/widgets/internal/look"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/testing/xvfb"
	"madang/widgets/journeyview"
	"madang/widgets/snakeview"
	"madang/widgets/tictactoeview"
	"madang/widgets/yutnoriview"
)

var (
	desktopApp = flag.String("desktop", "", "the built app")
	phoneApp   = flag.String("phone", "", "the app built with -tags mobile")
	morePhones = flag.Bool("more-phones", false, "play on a large phone and on rotated ones instead")
)

// glance is how long to wait for something before trying again.
const glance = xvfb.Patience / 15

// device is a build of the app in a window of some size, in pixels.
type device struct {
	app           *string
	width, height int
	scale         float32
}

var desktop = device{desktopApp, 800, 600, 1}

func devices() map[string]device {
	phone := func(width, height int) device { return device{phoneApp, width * 14 / 10, height * 14 / 10, 1.4} }
	if *morePhones {
		return map[string]device{"412x915": phone(412, 915), "915x412": phone(915, 412), "640x360": phone(640, 360)}
	}
	return map[string]device{"desktop": desktop, "360x640": phone(360, 640)}
}

// seat is a player at a display, with a data folder.
type seat struct {
	testing.TB
	device
	display   *xvfb.Display
	program   *xvfb.Program
	data      string
	clicked   image.Point
	clickedAt time.Time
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

// click waits out the time in which the app would take it for the second half of a double tap.
func (s *seat) click(at image.Point) {
	const doubleTap, reach = 650 * time.Millisecond, 50
	if at.Sub(s.clicked).In(image.Rect(-reach, -reach, reach, reach)) {
		s.do("sleep %f", max(0, doubleTap-time.Since(s.clickedAt)).Seconds())
	}
	repainted := s.display.Mark(0, 0)
	s.do("mousemove %d %d click 1", at.X, at.Y)
	xvfb.Poll(time.Second, repainted) // a busy app's time runs from when it takes the click
	s.clicked, s.clickedAt = at, time.Now()
}

func (s *seat) await(what string, condition func() bool) {
	s.Helper()
	if !xvfb.Poll(xvfb.Patience, condition) {
		s.Fatalf("waited in vain for %s; the screen is in %s", what, s.photograph())
	}
}

// soon tells whether a condition came true within a glance.
func (*seat) soon(condition func() bool) bool { return xvfb.Poll(glance, condition) }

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

// mirror runs the app on the test driver, at the same size and on a copy of the
// files, to learn where things are in the real window.
func (s *seat) mirror() *uitest.App {
	config := uitest.Config(yutnoriview.Game(), tictactoeview.Game(), snakeview.Game(), journeyview.Game())
	names, err := store.Disk(s.data).List(".")
	s.must(err)
	for _, name := range names {
		s.must(config.Files.Write(name, s.read(name)))
	}
	app := uitest.Start(s, config)
	app.Native.Resize(fyne.NewSize(float32(s.width)/s.scale, float32(s.height)/s.scale))
	return app
}

// pixel returns a place given in fractions of the width and height of a mirror's object.
func (s *seat) pixel(app *uitest.App, o fyne.CanvasObject, x, y float32) image.Point {
	at := app.Point(o, x, y)
	return image.Pt(int(at.X*s.scale), int(at.Y*s.scale))
}

// press clicks buttons by name, in the real window and in its mirror.
func (s *seat) press(app *uitest.App, names ...string) {
	s.Helper()
	for _, name := range names {
		if app.Button(name) == nil {
			s.Fatalf("no button %q among %q", name, app.Texts())
		}
		s.click(s.pixel(app, app.Button(name), 0.1, 0.5))
		app.Press(name)
	}
}

// shows tells whether a pixel has a colour, give or take the tint under the pointer.
func (s *seat) shows(at image.Point, want color.NRGBA) bool {
	got := s.display.At(at.X, at.Y)
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 16 }
	return near(got.R, want.R) && near(got.G, want.G) && near(got.B, want.B)
}

// pressMain waits until a button is painted as the main action, and clicks it.
func (s *seat) pressMain(app *uitest.App, name string) {
	s.Helper()
	at := s.pixel(app, app.Button(name), 0.08, 0.5)
	s.await(name, func() bool { return s.shows(at, look.Colours().Action) })
	s.click(at)
}
