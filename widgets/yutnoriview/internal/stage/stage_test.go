package stage_test

import (
	"image/color"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/look"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/stage"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
)

func TestAFlickChangesTheFlightAndNotTheThrow(t *testing.T) {
	tapped, flicked := yuttest.Resume(t, yuttest.TwoPeople), yuttest.Resume(t, yuttest.TwoPeople)
	from := flicked.Point(flicked.Board(), .5, .9)
	flicked.Touch(from).Slide(90, 5).Lift()
	if flicked.Shown().Toss != nil {
		t.Fatal("a slide sideways threw")
	}
	flicked.Touch(from).Slide(20, -100).Slide(20, -100).Lift()
	flown := flicked.Shown().Toss
	tapped.Restart()
	tapped.Window.Play("yutnori")
	tapped.Press("Throw")
	plain := tapped.Shown().Toss
	if flown == nil || flown.Throw != plain.Throw || flown.Flick.Force < .5 || flown.Flick.Aim <= 0 {
		t.Errorf("flicked %+v, tapped %+v", flown, plain)
	}
}

func TestADoubleTapEntersOneRealThrow(t *testing.T) {
	g := yuttest.Resume(t, yuttest.RealSticks)
	yut := g.Point(g.Button("Yut"), .5, .5)
	g.Touch(yut).Lift()
	g.Clock.Advance(300 * time.Millisecond)
	g.Touch(yut).Lift()
	g.ExpectPosition("w,w,w,w/w,w,w,w 1 yut throw")
	g.Clock.Advance(600 * time.Millisecond)
	g.Touch(yut).Lift()
	g.ExpectPosition("w,w,w,w/w,w,w,w 1 yut,yut throw")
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
		"Home!": {[]string{"do", "do:w-1", "nak", "backdo", "backdo:1-20", "nak", "do"}, sound.Finish,
			[]fyne.KeyName{fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn}},
	} {
		g := yuttest.Resume(t, lap, c.moves...)
		g.Type(c.keys...)
		g.Until(func() bool { return g.Shown().Motion == scene.Motion{} })
		if shout := g.Shown().Call.Shout; shout == nil || shout.Word != want || !slices.Contains(g.Sounds, c.sound) {
			t.Errorf("%s: shout %+v, sounds %v", want, shout, g.Sounds)
		}
		g.Tap(g.Board(), .5, .3)
		if g.Shown().Call.Shout != nil {
			t.Errorf("%s: a tap does not skip it", want)
		}
	}
}

func TestWithMotionOffAShoutStandsStill(t *testing.T) {
	g := yuttest.Resume(t, yuttest.RealSticks, "do", "do:w-1", "do")
	g.Press("Menu", "Settings", "Motion", "Close")
	g.TapStation(1)
	places := func() (boxes []fyne.Position) {
		for _, picture := range uitest.Find[*controls.Picture](g.App) {
			boxes = append(boxes, g.Point(picture, 0, 0), g.Point(picture, 1, 1))
		}
		return boxes
	}
	first := places()
	g.Clock.Advance(g.Shown().Call.Length * 3 / 4)
	if g.Shown().Call.Shout == nil || !slices.Equal(first, places()) {
		t.Error("the shout has moved or gone")
	}
}

func TestNothingFlashesOverThreeTimesASecond(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":4},"sides":[{"computer":"greedy"},{"computer":"greedy"}]`)
	g.Press("Menu", "Settings", "Fast", "Close")
	var flashes []time.Time
	var last *courtyard.Shout
	board := g.Board()
	g.Until(func() bool {
		if shout := board.Shown.Call.Shout; shout != last && shout != nil {
			flashes = append(flashes, g.Clock.Now())
		}
		last = board.Shown.Call.Shout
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
	g := yuttest.Resume(t, `"rules":{"pieces":4},"sides":[{"name":"큰집","members":["할머니"]},
		{"name":"Cousins","members":["Minjun"]},{},{"computer":"master"}]`)
	g.Native.Resize(fyne.NewSize(1920, 1080))
	sizes := map[string]float32{}
	for _, line := range uitest.Find[*canvas.Text](g.App) {
		sizes[line.Text] = line.TextSize
	}
	for text, least := range map[string]float32{
		"할머니 to play": 64, "Next: Minjun": 32, "큰집": 32, "Cousins": 32, "Green": 32, "Tiger": 32,
	} {
		if sizes[text] < least {
			t.Errorf("%q is %v pixels tall, want %v", text, sizes[text], least)
		}
	}
	if edge := color.NRGBAModel.Convert(g.Native.Canvas().Capture().At(1860, 140)); edge != art.Lacquers[0].Banner {
		t.Error("the line is not in the side's colour")
	}
}

func TestTheEndNamesTheWinnersMembers(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":1},"realSticks":true,
		"sides":[{"name":"Tigers","members":["Ann","Bo"]},{}]`,
		"do", "do:w-1", "gae", "gae:w-2", "backdo", "backdo:1-20", "do", "do:2-3", "do")
	g.TapAndSettle(yutnori.Finished)
	g.Expect("Winner: Tigers", "Ann · Bo")
	if !slices.Contains(g.Sounds, sound.Revel) {
		t.Errorf("sounds %v", g.Sounds)
	}
}

func TestAJumpThatFinishesIsCalledAsAFinish(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":2,"homeFinishes":true,"marks":"jump=2-20"},"sides":[{},{}]`, "gae")
	g.Expect("Gae · 2 steps · jump · finish")
	g.TapStation(2)
	g.Until(func() bool { return g.Shown().Call.Shout != nil })
	if shout := g.Shown().Call.Shout; shout.Word != "Home!" || shout.Aside != "Jump!" {
		t.Errorf("the shout is %+v", shout)
	}
}

func TestTheOpeningThrowsAndTheComputersMoveStayInView(t *testing.T) {
	const options = `"rules":{"pieces":4},"sides":[{},{"computer":"greedy"}],"openingThrow":true`
	yuttest.Resume(t, options, "geol", "do").Expect("highest, so you start!", "You: Geol · Greedy: Do")
	g := yuttest.Resume(t, options, "do", "geol", "gae", "gae:w-2")
	g.Expect("Greedy moved two steps with Gae")
	throw, seat, inView := stage.PlaqueOf(uitest.Find[*stage.Tray](g.App)[0])
	if !inView || throw != yutnori.Gae || seat != 1 {
		t.Error("the computer's throw is out of view")
	}
}
