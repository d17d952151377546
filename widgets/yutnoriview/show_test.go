package yutnoriview

import (
	"image/color"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/yutnoriview/internal/art"
)

// plainLength returns how long release 1.0, which had no shouts, took to show a game to a player who never waits.
func plainLength(game *yutnori.Record) time.Duration {
	const beat, preview, tumble, step, flightSteps, cheer = 600, 600, 800, 190, 3, 1400
	total, states := cheer, yutnori.States(game)
	for i, move := range game.Moves() {
		byComputer := flow.Flow{}.IsComputer(game.Options(), int(states[i].Seat))
		if byComputer {
			total += beat
		}
		if move.IsThrow() {
			total += tumble
			continue
		}
		if byComputer {
			total += preview
		}
		made := wayOf(states[i].Position, move)
		total += step * len(made.route)
		if made.effect == catches {
			total += step * flightSteps
		}
	}
	return time.Duration(total) * time.Millisecond
}

func TestTheSpectacleCostsATenthAtMost(t *testing.T) {
	for seed := range uint64(6) {
		var played *game
		maker := Game()
		config := uitest.Config(screen.Maker{Name: maker.Name, New: func(env *screen.Env) screen.Game {
			played = maker.New(env).(*game)
			return played
		}})
		config.Seed = seed + 1
		g := player{uitest.Start(t, config)}
		played.model.prefer(func(p *preferences) { p.Taught = []tip{backDoTip, forkTip, tip(catches), tip(stacks)} })
		g.Press("Yutnori", "Start")
		start := g.Clock.Now()
		for !g.shown().state.Over() {
			g.step()
		}
		took, plain := g.Clock.Now().Sub(start), plainLength(played.model.Game())
		if t.Logf("seed %d: %v, against %v", config.Seed, took, plain); took > plain*11/10 {
			t.Fail()
		}
	}
}

func TestAFlickChangesTheFlightAndNotTheThrow(t *testing.T) {
	tapped, flicked := resume(t, twoPeople), resume(t, twoPeople)
	from := flicked.Point(flicked.board(), .5, .9)
	flicked.Touch(from).Slide(90, 5).Lift()
	if flicked.shown().toss != nil {
		t.Fatal("a slide sideways threw")
	}
	flicked.Touch(from).Slide(20, -100).Slide(20, -100).Lift()
	flown := flicked.shown().toss
	tapped.Restart()
	tapped.Window.Play("yutnori")
	tapped.Press("Throw")
	if plain := tapped.shown().toss; flown == nil || flown.Throw != plain.Throw || flown.Flick.Force < .5 || flown.Flick.Aim <= 0 {
		t.Errorf("flicked %+v, tapped %+v", flown, plain)
	}
}

func TestANewPieceEntersAtOneTap(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 320, Height: 320}, {Width: 412, Height: 915}} {
		g := resume(t, twoPeople, "do", "do:w-1", "gae", "gae:w-2", "geol")
		g.Native.Resize(size)
		g.tap(3)
		g.expectPosition("w,w,1,3/w,w,w,2 2 - throw")
	}
	g := resume(t, twoPeople, "do", "do:w-1", "gae", "gae:w-2", "geol")
	g.Tap(uitest.Find[*sideCard](g.App)[1], .5, .5)
	g.Settle()
	g.expectPosition("w,w,w,1/w,w,w,2 1 geol move")
	g.Tap(uitest.Find[*sideCard](g.App)[0], .5, .5)
	g.Settle()
	g.expectPosition("w,w,1,3/w,w,w,2 2 - throw")
}

func TestATapOnWhatIsNoTargetMovesNothing(t *testing.T) {
	g := resume(t, twoPeople, "do", "do:w-1", "geol", "geol:w-3", "yut", "gae")
	g.tap(yutnori.Waiting, 3, 5, 19, 21)
	g.expectPosition("w,w,w,1/w,w,w,3 1 gae,yut move")
}

func TestADoubleTapEntersOneRealThrow(t *testing.T) {
	g := resume(t, realSticks)
	yut := g.Point(g.Button("Yut"), .5, .5)
	g.Touch(yut).Lift()
	g.Clock.Advance(300 * time.Millisecond)
	g.Touch(yut).Lift()
	g.expectPosition("w,w,w,w/w,w,w,w 1 yut throw")
	g.Clock.Advance(600 * time.Millisecond)
	g.Touch(yut).Lift()
	g.expectPosition("w,w,w,w/w,w,w,w 1 yut,yut throw")
}

func TestEachMomentHasItsShout(t *testing.T) {
	const lap = `"rules":{"pieces":2,"nak":true},"sides":[{},{}],"realSticks":true`
	for want, c := range map[string]struct {
		moves []string
		sound sound.Effect
		keys  []fyne.KeyName
	}{
		"Yut!":     {nil, sound.Cheer, []fyne.KeyName{fyne.Key4}},
		"Mo!":      {nil, sound.Roar, []fyne.KeyName{fyne.Key5}},
		"Back-do!": {nil, sound.Groan, []fyne.KeyName{fyne.Key6}},
		"Nak!":     {nil, sound.Groan, []fyne.KeyName{fyne.Key7}},
		"Caught!":  {[]string{"do", "do:w-1", "do"}, sound.Capture, []fyne.KeyName{fyne.KeyReturn}},
		"Stacked!": {[]string{"do", "do:w-1", "nak", "do"}, sound.Stack, []fyne.KeyName{fyne.KeyRight, fyne.KeyReturn}},
		"Home!":    {[]string{"do", "do:w-1", "nak", "backdo", "backdo:1-20", "nak", "do"}, sound.Finish, []fyne.KeyName{fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn}},
	} {
		g := resume(t, lap, c.moves...)
		g.Type(c.keys...)
		g.Until(func() bool { return g.shown().motion == motion{} })
		if shout := g.shown().call.shout; shout == nil || shout.Word != want || !slices.Contains(g.Sounds, c.sound) {
			t.Errorf("%s: shout %+v, sounds %v", want, shout, g.Sounds)
		}
		if g.Tap(g.board(), .5, .3); g.shown().call.shout != nil {
			t.Errorf("%s: a tap does not skip it", want)
		}
	}
}

func TestWithMotionOffAShoutStandsStill(t *testing.T) {
	g := resume(t, realSticks, "do", "do:w-1", "do")
	g.Press("Menu", "Settings", "Motion", "Close")
	g.tapNow(1)
	places := func() (boxes []fyne.Position) {
		for _, picture := range uitest.Find[*controls.Picture](g.App) {
			boxes = append(boxes, g.Point(picture, 0, 0), g.Point(picture, 1, 1))
		}
		return boxes
	}
	first := places()
	g.Clock.Advance(effectPomp[catches].length * 3 / 4)
	if g.shown().call.shout == nil || !slices.Equal(first, places()) {
		t.Error("the shout has moved or gone")
	}
}

func TestNothingFlashesOverThreeTimesASecond(t *testing.T) {
	g := resume(t, `"rules":{"pieces":4},"sides":[{"computer":"greedy"},{"computer":"greedy"}]`)
	g.Press("Menu", "Settings", "Fast", "Close")
	var flashes []time.Time
	var last *art.Shout
	board := g.board()
	g.Until(func() bool {
		if shout := board.shown.call.shout; shout != last && shout != nil {
			flashes = append(flashes, g.Clock.Now())
		}
		last = board.shown.call.shout
		return g.Clock.Idle()
	})
	if len(flashes) < 20 {
		t.Fatalf("only %d shouts", len(flashes))
	}
	for i := 3; i < len(flashes); i++ {
		if span := flashes[i].Sub(flashes[i-3]); span < time.Second {
			t.Errorf("four shouts in %v", span)
		}
	}
}

func TestATelevisionIsReadFromAcrossTheRoom(t *testing.T) {
	defer look.SetScale(look.ScaleFor(fyne.Size{}, look.NormalText))
	g := resume(t, `"rules":{"pieces":4},"sides":[{"name":"큰집","members":["할머니"]},{"name":"Cousins","members":["Minjun"]},{},{"computer":"master"}]`)
	g.Native.Resize(fyne.NewSize(1920, 1080))
	sizes := map[string]float32{}
	for _, line := range uitest.Find[*canvas.Text](g.App) {
		sizes[line.Text] = line.TextSize
	}
	for text, least := range map[string]float32{"할머니’s turn": 64, "Next: Minjun": 32, "큰집": 32, "Cousins": 32, "Green": 32, "Computer": 32} {
		if sizes[text] < least {
			t.Errorf("%q is %v pixels tall, want %v", text, sizes[text], least)
		}
	}
	if edge := color.NRGBAModel.Convert(g.Native.Canvas().Capture().At(1860, 140)); edge != art.Lacquers[0].Banner {
		t.Error("the line is not in the side's colour")
	}
}

func TestTheEndNamesTheWinnersMembers(t *testing.T) {
	g := resume(t, `"rules":{"pieces":1},"realSticks":true,"sides":[{"name":"Tigers","members":["Ann","Bo"]},{}]`,
		"do", "do:w-1", "gae", "gae:w-2", "backdo", "backdo:1-20", "do", "do:2-3", "do")
	g.tap(yutnori.Finished)
	g.Expect("Tigers wins!", "Ann · Bo")
	if !slices.Contains(g.Sounds, sound.Revel) {
		t.Errorf("sounds %v", g.Sounds)
	}
}
