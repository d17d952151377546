package apptest

import (
	"bytes"
	"cmp"
	"flag"
	"io/fs"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"madang/gamecore/yutnori/opponent"
	"madang/gamecore/yutnori/puzzle"
	"madang/resources"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

var (
	monkeyEvents = flag.Int("monkey.events", 1000, "how many random events the monkey sends")
	monkeySeed   = flag.Uint64("monkey.seed", 1, "the monkey's seed")
	monkeyHeap   = flag.Bool("monkey.heap", false, "wait for Fyne's caches to expire, and check the heap")
)

var (
	arrows = []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight}
	keys   = append([]fyne.KeyName{
		fyne.KeySpace, fyne.KeySpace, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyTab, fyne.KeyEscape, mobile.KeyBack,
		fyne.KeyH, fyne.KeyU, fyne.KeyN, fyne.KeyP, fyne.KeyW, fyne.KeyD, fyne.KeyEnd, fyne.KeyPageDown,
		fyne.Key0, fyne.Key1, fyne.Key3, fyne.Key5, fyne.Key6, fyne.Key7, fyne.Key9,
	}, arrows...)
	names = []string{"", " ", "할머니", "{{.Name}}", "a very long name that goes on and on", "🐯\u202e\t"}
)

type monkey struct {
	*uitest.App
	*rand.Rand
}

func pick[T comparable](m monkey, from []T) T { return from[m.IntN(len(from))] }

func (m monkey) act() {
	canvas := m.Native.Canvas()
	at := fyne.NewPos(m.Float32()*canvas.Size().Width, m.Float32()*canvas.Size().Height)
	switch roll := m.IntN(100); {
	case roll < 25:
		m.Touch(at).Lift()
	case roll < 37:
		m.Tap(pick(m, uitest.Find[*controls.Button](m.App)), 0.5, 0.5)
	case roll < 70:
		m.Type(pick(m, keys))
	case roll < 75:
		m.Touch(at).Slide(m.Float32()*120-60, m.Float32()*120-60).Lift()
	case roll < 77:
		m.Native.Resize(fyne.NewSize(320+m.Float32()*700, 320+m.Float32()*600))
	case roll < 78:
		m.Window.Blur()
	case roll < 79:
		m.Window.Play(m.Config.Games[m.IntN(len(m.Config.Games))].Name)
	case roll < 81:
		if entries := uitest.Find[*controls.Entry](m.App); len(entries) > 0 {
			pick(m, entries).SetText(pick(m, names))
		}
	default:
		m.Clock.Advance(time.Duration(m.IntN(1500)) * time.Millisecond)
	}
}

// goHome checks that Esc leads home from anywhere, and that nothing runs there.
func (m monkey) goHome() {
	m.Helper()
	for range 20 {
		m.Type(fyne.KeyEscape)
	}
	m.Clock.Advance(m.Clock.Frame) // a file may still be on its way out
	if !m.Shows("What shall we play") && !m.Shows("무엇을 하고 놀까요") || !m.Clock.Idle() {
		m.Fatalf("not at rest on the home screen: %q", m.Texts())
	}
}

// checkNotStuck plays a game, in whatever state it was left, until its save changes.
func (m monkey) checkNotStuck(game string) {
	m.Helper()
	m.Window.Play(game)
	saved := func() []byte {
		data, _ := m.Config.Files.Read(game + ".save.json")
		return data
	}
	for before, tries := saved(), 0; bytes.Equal(before, saved()); tries++ {
		if tries > 300 {
			m.Fatalf("%s is stuck at %q in %s", game, m.Texts(), before)
		}
		m.Type(fyne.Key2, pick(m, arrows), fyne.KeyReturn)
		m.Clock.Advance(5 * time.Second)
		m.Window.Blur()
	}
}

// loadWhatIsKept meets what is read on first use: the games, the networks, the puzzles, the figures and the languages.
func (m monkey) loadWhatIsKept() {
	for _, game := range m.Config.Games {
		m.checkNotStuck(game.Name)
	}
	opponent.Preload()
	puzzle.Preload()
	m.Window.OpenRecord([]byte(record("tictactoe", `{"size":3,"line":3,"kind":"vanishing"}`, `"5"`)))
	m.Settle()
	for _, pattern := range []string{"art/*.svg", "art/*/*.svg"} {
		drawings, _ := fs.Glob(resources.Art, pattern) // the patterns are sound
		for _, name := range drawings {
			cast.Figure(strings.TrimSuffix(strings.TrimPrefix(name, "art/"), ".svg"))
		}
	}
	words.Open(words.Korean)
	m.goHome()
	m.Press("Training", "Analysis board", "OK")
	m.Native.Canvas().Capture()
	m.goHome()
}

func heap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// TestMonkeyAtEveryStop is led by the tours to the screens that chance alone would seldom open.
func TestMonkeyAtEveryStop(t *testing.T) {
	sweep(t, func(t *testing.T, walk func(tour)) {
		var stops []string
		walkUntil(t, walk, func(_ *uitest.App, stop string) bool {
			stops = append(stops, stop)
			return false
		})
		for number, wanted := range stops {
			walkUntil(t, walk, func(app *uitest.App, stop string) bool {
				if stop == wanted {
					monkey{app, rand.New(rand.NewPCG(*monkeySeed, uint64(number)))}.romp(stop)
				}
				return stop == wanted
			})
		}
	})
}

// romp acts a few times, and checks that every game then opens what it stored.
func (m monkey) romp(stop string) {
	for range max(20, *monkeyEvents/400) {
		m.act()
	}
	m.Window.Blur()
	m.Restart()
	for _, game := range m.Config.Games {
		m.Window.Play(game.Name)
	}
	for name := range stored(m.App) {
		if strings.Contains(name, "damaged") && stop != "damaged" { // that stop damages one itself
			m.Errorf("from %s, the monkey has left %s", stop, name)
		}
	}
}

// TestMonkeyInATournament keeps going back to the set-up or the draw, which a monkey at large seldom stays in.
func TestMonkeyInATournament(t *testing.T) {
	c := config()
	c.Seed, c.Listen = *monkeySeed, noListening
	m := monkey{uitest.Start(t, c), rand.New(rand.NewPCG(*monkeySeed, 1))}
	m.Clock.Frame = 50 * time.Millisecond
	for event := range *monkeyEvents / 2 {
		if event%25 == 0 {
			m.goHome()
			cmp.Or(m.Button("Tournament"), m.Button("대회")).Press()
		}
		m.act()
	}
	if err := latestCup(m.App).Sheet().Validate(); err != nil {
		t.Error(err)
	}
}

func TestMonkey(t *testing.T) {
	c := config()
	c.Seed, c.Listen = *monkeySeed, noListening // a room's timing is not seeded, and has a monkey of its own
	m := monkey{uitest.Start(t, c), rand.New(rand.NewPCG(*monkeySeed, 0))}
	m.Clock.Frame = 50 * time.Millisecond
	m.loadWhatIsKept()
	goroutines := runtime.NumGoroutine()
	if *monkeyHeap {
		defer m.checkHeap(m.settledHeap())
	}

	for event := 1; event <= *monkeyEvents; event++ {
		m.act()
		if event%250 == 0 {
			m.Native.Canvas().Capture() // paints, and lets Fyne drop old renderers
			m.goHome()
			m.checkNotStuck(c.Games[event/250%len(c.Games)].Name)
		}
	}

	m.goHome()
	for tries := 0; runtime.NumGoroutine() > goroutines; tries++ {
		runtime.Gosched()
		if tries > 1_000_000 {
			t.Fatalf("%d goroutines, up from %d", runtime.NumGoroutine(), goroutines)
		}
	}
	t.Logf("goroutines %d, then %d", goroutines, runtime.NumGoroutine())
}

func (m monkey) checkHeap(before uint64) {
	// The files stay in memory here, and a message's template once it has been said.
	const allowance = 2 << 20
	m.Config.Picker.(*uitest.OneFile).Data = nil // the last backup, which a player would have on a disk
	after := m.settledHeap()
	m.Logf("heap %d KiB, then %d KiB", before>>10, after>>10)
	if after > before+allowance {
		m.Error("the heap did not come back")
	}
}

// settledHeap paints until Fyne has let go of the closed screens, which it does
// by the real clock, at most every ten seconds, once FYNE_CACHE has passed.
func (m monkey) settledHeap() uint64 {
	m.Native.Resize(fyne.NewSize(360, 640))
	// Fyne loads its fallback fonts for the first entry or emoji, and keeps them.
	for _, bold := range []bool{false, true} {
		fyne.MeasureText("fallback", 15, fyne.TextStyle{Bold: bold})
	}
	for start := time.Now(); time.Since(start) < 25*time.Second; {
		m.Native.Canvas().Capture()
	}
	return heap()
}
