package play_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
	"madang/widgets/yutnoriview/internal/text"
)

func TestBackDoOnAnEmptyBoardPassesAndSaysWhy(t *testing.T) {
	g := yuttest.Resume(t, yuttest.RealSticks)
	g.Press("Back-do")
	g.Expect("Blue had no piece on the board", "Red to play")
	g.Press("Undo")
	g.ExpectPosition("w,w,w,w/w,w,w,w 1 - throw")
	g.Press("Mo", "Mo")
	g.Expect("Still to move: Mo ×2")
	g.Press("Undo", "Undo", "Yut")
	g.Press("Back-do")
	g.Settle()
	g.Press("Back-do") // its chip, which cannot be spent yet
	g.TapAndSettle(4, 3)
	g.ExpectPosition("w,w,w,3/w,w,w,w 2 - throw")
}

func TestTheComputerMovesOnlyAfterItsThrowIsShown(t *testing.T) {
	for _, motion := range []bool{true, false} {
		g := yuttest.Resume(t, `"rules":{"pieces":4},"sides":[{"computer":"greedy"},{}]`)
		if !motion {
			g.Press("Menu", "Settings", "Motion", "Close")
		}
		g.Until(func() bool { return g.Shown().State.Phase == yutnori.Moving })
		landed := g.Clock.Now()
		name := text.ThrowName(&screen.Env{Book: words.Open(words.English)}, g.Shown().Thrown.Throw)
		if g.Button(name) == nil {
			t.Errorf("%s is not shown", name)
		}
		g.Until(func() bool { return g.Shown().Walk != nil || g.Shown().Moves > 1 })
		if shown := g.Clock.Now().Sub(landed); shown < time.Second {
			t.Errorf("the throw was shown for %v", shown)
		}
	}
}

func TestUndoBringsTheSameThrowsBack(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":4},"sides":[{},{"computer":"greedy"}]`, "gae")
	playOn := func() string {
		g.TapAndSettle(2)
		for g.Shown().Awaits(yutnori.Throwing) {
			g.Step()
		}
		return g.Shown().State.String()
	}
	first := playOn()
	g.Press("Undo")
	g.ExpectPosition("w,w,w,w/w,w,w,w 1 gae move")
	g.Restart()
	g.Window.Play("yutnori")
	if second := playOn(); second != first {
		t.Errorf("first %s, then %s", first, second)
	}
}

func TestAKillInMidAnimationLosesNothing(t *testing.T) {
	g := yuttest.Resume(t, yuttest.TwoPeople, "yut", "gae")
	g.TapStation(4)
	g.Restart()
	g.Press("Resume")
	g.ExpectPosition("w,w,w,4/w,w,w,w 1 gae move")
}

func TestATapHurriesAndDoesNothingElse(t *testing.T) {
	g := yuttest.Resume(t, yuttest.TwoPeople, "yut", "gae")
	g.TapStation(4)
	g.TapStation(2)
	g.ExpectPosition("w,w,w,4/w,w,w,w 1 gae move")
}

func TestKeysReachEveryMove(t *testing.T) {
	g := yuttest.Resume(t, yuttest.TwoPeople, "mo", "do", "mo:w-5")
	g.Type(fyne.KeyLeft, fyne.KeyLeft, fyne.KeyReturn)
	g.Settle()
	g.ExpectPosition("w,w,w,21/w,w,w,w 2 - throw")
	g.Type(fyne.KeySpace)
	if g.Shown().Toss == nil {
		t.Error("Space did not throw")
	}
}

func TestTheMenuDoesNotMakeAComputerChooseAgain(t *testing.T) {
	for seed := range uint64(8) {
		g := yuttest.Resume(t, `"rules":{"pieces":4},"sides":[{"computer":"random"},{}]`, "mo", "yut", "gae")
		g.Config.Seed = seed
		g.Restart()
		g.Window.Play("yutnori")
		g.Until(func() bool { return g.Shown().Preview != nil })
		want, err := g.Shown().State.Apply(g.Shown().Preview.Move)
		if err != nil {
			t.Fatal(err)
		}
		g.Press("Menu", "Close")
		g.ExpectPosition(want.String())
	}
}

func TestAnArrowDuringAShoutPointsAtOnce(t *testing.T) {
	g := yuttest.Resume(t, yuttest.RealSticks, "gae", "gae:w-2", "do", "do:w-1", "yut")
	g.Type(fyne.Key6, fyne.KeyRight, fyne.KeySpace)
	g.Settle()
	if moves := g.Shown().Moves; moves != 7 {
		t.Errorf("%d moves, want the back-do and one more", moves)
	}
}

func TestAMarkIsNamedBeforeTheMoveAndHasItsMoment(t *testing.T) {
	for _, c := range []struct{ marks, label, shout, position string }{
		{"pit=4", "Gae · 2 steps · pit", "Splash!", "w,w/w,9 2 - throw"},
		{"twin=4", "Gae · 2 steps · twin", "Twins!", "4,4/w,9 2 - throw"},
		{"jump=4-23", "Gae · 2 steps · jump", "Jump!", "w,23:22/w,9 2 - throw"},
		{"jump=4-9", "Gae · 2 steps · jump · catch", "Caught!", "w,9/w,w 1 - throw"},
	} {
		g := yuttest.Resume(t, `"rules":{"pieces":2,"marks":"`+c.marks+`"},"sides":[{},{}],"realSticks":true`,
			"put1:w-2", "put2:w-9", "gae")
		g.TapAndSettle(2)
		g.Expect(c.label)
		g.TapStation(4)
		g.Until(func() bool { return g.Shown().Call.Shout != nil })
		if got := g.Shown().Call.Shout.Word; got != c.shout {
			t.Errorf("%s: the shout is %q", c.marks, got)
		}
		g.Settle()
		g.ExpectPosition(c.position)
	}
}

func TestAMissionHoldsTheGameUntilItIsDone(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":2},"sides":[{"members":["Min"]},{"computer":"greedy"}],
		"missions":[{"at":2,"ready":"song"}]`, "gae")
	g.Expect("Gae · 2 steps · mission")
	g.TapAndSettle(2)
	g.Expect("A mission for Min", "Sing a line of a song")
	g.Press("OK")
	g.ExpectPosition("w,2/w,w 2 - throw")
}

func TestAMissionOutlastsATripToTheBackground(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":2},"sides":[{},{}],"missions":[{"at":2,"ready":"song"}]`, "gae")
	g.TapStation(2)
	g.Window.Hide()
	g.Window.Show()
	g.Settle()
	g.Expect("Sing a line of a song")
}

func TestSecondPlaceIsCalledAndAdvisedAsSuch(t *testing.T) {
	g := yuttest.Resume(t, `"rules":{"pieces":1},"realSticks":true,"sides":[{},{},{}]`, "put1:w-f", "play-on",
		"put2:w-19", "geol")
	g.Press("Hint", "Show the numbers")
	g.Settle()
	g.Expect("Chance of 2nd")
	g.TapStation(yutnori.Finished)
	g.Until(func() bool { return g.Shown().Call.Shout != nil })
	if word := g.Shown().Call.Shout.Word; word != "2nd!" {
		t.Errorf("the shout is %q", word)
	}
}
