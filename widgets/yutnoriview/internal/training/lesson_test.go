package training_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/lesson"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/testing/yuttest"
)

func expectChick(t yuttest.Player, asPractice bool) {
	t.Helper()
	s := t.Shown()
	if s.Moves != 0 || s.Options.Sides[1].Computer != yutnori.Beginner || s.Practice != asPractice {
		t.Fatalf("the lesson ends in %+v", s.Standing)
	}
	t.Press("Throw")
}

func TestTheLessonIsPlayedOnTheBoardOrByTheBigButton(t *testing.T) {
	for name, act := range map[string]func(yuttest.Player){
		"board": yuttest.Player.Step, "button": func(g yuttest.Player) { g.PressBigButton() },
	} {
		t.Run(name, func(t *testing.T) {
			g := yuttest.Start(t)
			g.Clock.Frame = yuttest.CoarseFrame
			g.Press("Learn")
			for _, scene := range lesson.Scenes() {
				for acts := 0; !scene.IsOver(g.Shown().Moves); acts++ {
					if acts > 2*len(scene.Steps) || g.Shows(words.Missing) {
						t.Fatalf("%s is stuck at %q", scene.Name, g.Texts())
					}
					act(g)
				}
				names, _ := g.Config.Files.List("history/yutnori")
				if save, _ := g.Config.Files.Read("yutnori.save.json"); len(names)+len(save) > 0 {
					t.Fatalf("%s is stored: %q, %s", scene.Name, names, save)
				}
				g.PressBigButton()
			}
			expectChick(g, false)
		})
	}
}

func TestAClumsyLearnerCannotLeaveTheScript(t *testing.T) {
	g := yuttest.Start(t)
	g.Press("Learn", "Skip", "Skip")
	g.Type(fyne.Key5)
	g.Press("Throw")
	g.Settle()
	g.TapAndSettle(yutnori.Waiting, 3, 9)
	g.ExpectPosition("w,w,w,1/w,w,w,4 1 geol move")
	g.TapAndSettle(4)
	g.Type(fyne.Key5)
	g.Settle()
	g.ExpectPosition("w,w,w,4/w,w,w,w 1 - throw")
}

func TestTheLessonIsSkippedAndDisplacesNoGame(t *testing.T) {
	g := yuttest.Resume(t, yuttest.TwoPeople, "gae", "gae:w-2")
	g.Press("Back", "Learn")
	g.Press(slices.Repeat([]string{"Skip"}, len(lesson.Scenes()))...)
	expectChick(g, true)
	g.Press("Back", "Resume")
	g.ExpectPosition("w,w,w,2/w,w,w,w 2 - throw")
}

func TestTheLessonIsOfferedOnceAndOnlyToANewPlayer(t *testing.T) {
	const offer = "New to it? Learn"
	g := yuttest.Start(t)
	g.Press(offer)
	g.Restart()
	if g.Button(offer) != nil || g.Button("Learn") == nil {
		t.Errorf("afterwards home has %q", g.Texts())
	}
	g = yuttest.Resume(t, yuttest.TwoPeople)
	g.Press("Back")
	if g.Button(offer) != nil {
		t.Error("it is offered to someone with a game")
	}
}
