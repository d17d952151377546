package apptest

import (
	"maps"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/steering"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/touch"
	"madang/widgets/internal/words"
)

// stored returns every file by its name.
func stored(app *uitest.App) map[string]string {
	files := map[string]string{}
	folders := []string{"."}
	for _, game := range app.Config.Games {
		folders = append(folders, "history/"+game.Name)
	}
	for _, folder := range folders {
		names, err := app.Config.Files.List(folder)
		if err != nil {
			app.Fatal(err)
		}
		for _, name := range names {
			files[name] = read(app, app.Config, name)
		}
	}
	return files
}

// tappables returns the top screen's controls, but for those that are meant to repeat.
func tappables(app *uitest.App) []fyne.CanvasObject {
	return slices.DeleteFunc(uitest.Find[fyne.CanvasObject](app), func(o fyne.CanvasObject) bool {
		_, isTappable := o.(fyne.Tappable)
		repeater, mayRepeat := o.(touch.Repeater)
		return !isTappable || mayRepeat && repeater.Repeats()
	})
}

// The first tap may lead anywhere, so the tour is walked anew for each control.
func TestTheSecondTapOfADoubleTapStoresNothing(t *testing.T) {
	sweep(t, func(t *testing.T, walk func(tour)) {
		counts := map[string]int{}
		walkUntil(t, walk, func(app *uitest.App, stop string) bool {
			counts[stop] = len(tappables(app))
			return false
		})
		for wanted, count := range counts {
			for control := range count {
				walkUntil(t, walk, func(app *uitest.App, stop string) bool {
					if stop == wanted {
						tapTwice(app, stop, tappables(app)[control])
					}
					return stop == wanted
				})
			}
		}
	})
}

// walkUntil walks a tour in a new app, on a goroutine that can end at any stop.
func walkUntil(t *testing.T, walk func(tour), visit func(app *uitest.App, stop string) (done bool)) {
	var walking sync.WaitGroup
	walking.Add(1)
	go func() {
		defer walking.Done()
		c := config()
		write(t, c, "settings.json", `{"version":1,"data":{"motion":false}}`)
		app := uitest.Start(t, c)
		app.Clock.Frame = 300 * time.Millisecond
		walk(tour{app, words.Open(words.English), func(stop string) {
			if visit(app, stop) {
				runtime.Goexit()
			}
		}, true})
	}()
	walking.Wait()
}

func tapTwice(app *uitest.App, stop string, control fyne.CanvasObject) {
	if focusable, ok := control.(fyne.Focusable); ok { // which scrolls to it
		app.Native.Canvas().Focus(focusable)
		app.Native.Canvas().Unfocus()
	}
	at := app.Point(control, 0.5, 0.5)
	app.Window.Fingers().ForgetTap()
	app.Touch(at).Lift()
	app.Clock.Advance(300 * time.Millisecond)
	once := stored(app)
	app.Touch(at).Lift()
	if !maps.Equal(once, stored(app)) {
		app.Errorf("%s: the second tap on the %T at %v changed what is stored", stop, control, at)
	}
}

func TestDrummingOnThePadLeavesTheResult(t *testing.T) {
	app := uitest.Start(t, config())
	app.Press("Snake", "Start")
	up := app.Point(uitest.Find[*steering.Pad](app)[0], .5, .3)
	app.Type(fyne.KeyUp)
	for range 30 {
		app.Touch(up).Lift()
		app.Clock.Advance(700 * time.Millisecond)
	}
	again := app.Button("Play again")
	if again == nil {
		t.Fatalf("the result has gone, for %q", app.Texts())
	}
	if at := app.Position(again); up.Y < at.Y || up.Y > at.Y+again.Size().Height {
		t.Errorf("the finger at %v was not on the button at %v", up, at)
	}
}
