package play_test

import (
	"testing"
	"time"

	"madang/gamecore/record"
	"madang/gamecore/yutnori"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
	"madang/widgets/yutnoriview/internal/text"
)

// lengths returns how long the present timings take to show a game without its shouts, and how long those take.
func lengths(game *yutnori.Record) (plain, shouts time.Duration) {
	names := text.NewNamer(&screen.Env{Book: words.Open(words.English)}, game.Options())
	states := yutnori.States(game)
	for i, move := range game.Moves() {
		made, byComputer := states[i].Outcome(move, nil), !game.Options().Sides[states[i].Seat].IsPerson()
		called := scene.MoveCall(names, made)
		switch {
		case move.IsThrow():
			plain += scene.TumbleTime
			called = scene.ThrowCall(names, move.Throw, false)
		case states[i+1].Over():
			called = scene.WinnerCall(names, scene.StandingOf(game))
		}
		plain += scene.StepTime * time.Duration(len(made.Path))
		if byComputer {
			plain += scene.BeatTime
		}
		if byComputer && move.SpendsThrow() {
			plain += scene.PreviewTime
		}
		if made.Wasted {
			plain += scene.ReadingTime
		}
		shouts += called.Length
	}
	return plain, shouts
}

func TestAGameTakesItsTimingsAndTheShoutsAreTheLesserPart(t *testing.T) {
	const taught = `{"version":1,"data":{"speed":"normal","taught":["backdo","fork","catch","stack"]}}`
	for seed := range uint64(6) {
		config := uitest.Config(yutnoriview.Game())
		config.Seed = seed + 1
		if err := config.Files.Write("yutnori.preferences.json", []byte(taught)); err != nil {
			t.Fatal(err)
		}
		g := yuttest.Player{App: uitest.Start(t, config)}
		g.Press("Yutnori", "Start")
		start := g.Clock.Now()
		for !g.Shown().State.Over() {
			g.Step()
		}
		took := g.Clock.Now().Sub(start)
		saved, _ := config.Files.Read("yutnori.save.json")
		game, err := record.Decode[yutnori.Options, yutnori.State, yutnori.Move](saved)
		if err != nil {
			t.Fatal(err)
		}
		plain, shouts := lengths(game)
		t.Logf("seed %d: took %v, for %v and %v of shouts", config.Seed, took, plain, shouts)
		if (took-plain-shouts).Abs() > took/20 || shouts > plain/2 {
			t.Fail()
		}
	}
}
