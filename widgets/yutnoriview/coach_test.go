package yutnoriview

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/puzzle"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/words"
)

// from opens a game between two people at a position.
func from(t *testing.T, position string) player {
	t.Helper()
	pieces := strconv.Itoa(strings.Count(strings.Split(position, "/")[0], ",") + 1)
	return resume(t, `"rules":{"pieces":`+pieces+`},"sides":[{},{}],"from":"`+position+`"`)
}

// play makes moves by the keyboard, which can reach each of them.
func (t player) play(moves ...yutnori.Move) {
	for _, move := range moves {
		t.startMove(move)
		t.Settle()
	}
}

func (t player) startMove(move yutnori.Move) {
	for t.shown().cursor != move {
		t.Type(fyne.KeyRight)
	}
	t.Type(fyne.KeyReturn)
}

// startLastMove makes moves, and leaves the last one on its way.
func (t player) startLastMove(moves []yutnori.Move) {
	t.play(moves[:len(moves)-1]...)
	t.startMove(moves[len(moves)-1])
}

func (t player) cards() (names []string) {
	for _, b := range uitest.Find[*controls.Button](t.App) {
		if strings.HasSuffix(b.Name, "%") {
			names = append(names, b.Name)
		}
	}
	return names
}

func TestAHintRanksEveryChoiceAndSaysWhatTheOthersLack(t *testing.T) {
	g := from(t, "w,19,19/w,w,17 1 gae move")
	g.Press("Hint")
	g.Settle()
	cards := g.cards()
	if len(cards) != 2 || !strings.HasPrefix(cards[0], "★ Gae · finish") {
		t.Fatalf("the cards are %q", cards)
	}
	g.Expect("In hand: Gae", "The ★ move finishes a piece.")
	g.Press(cards[1])
	g.Expect("This leaves two pieces 41% likely to be caught; the better move, 0%.")
	if risks := g.shown().risks; len(risks) != 2 || risks[1].At != 19 || percent(risks[1].Chance) != "41%" {
		t.Errorf("the board shows %+v", risks)
	}
	g.Press("Move")
	g.Settle()
	g.expectPosition("2,19,19/w,w,17 2 - throw")
	if len(g.cards()) > 0 || g.shown().risks != nil {
		t.Error("the hint outlasts its move")
	}
}

func TestEveryChoiceOfALongRankingCanBeReached(t *testing.T) {
	g := from(t, "w,5,10,23:22/w,3,8,22 1 backdo,gae,yut move")
	g.Press("Hint")
	g.Settle()
	seen := map[yutnori.Move]bool{}
	for !seen[g.shown().cursor] {
		var more *controls.Button
		for _, b := range uitest.Find[*controls.Button](g.App) {
			if strings.HasSuffix(b.Name, " more") {
				more = b
			} else if strings.HasSuffix(b.Name, "%") {
				g.Tap(b, .5, .5)
				seen[g.shown().cursor] = true
			}
		}
		g.Tap(more, .5, .5)
	}
	if want := len(g.shown().hint.candidates); len(seen) != want || want <= mostCards {
		t.Errorf("%d of %d choices were reached", len(seen), want)
	}
}

func TestTheReviewOpensOnTheMistakesWhichComeBackUntilSolved(t *testing.T) {
	g := resume(t, `"rules":{"pieces":2},"sides":[{},{"computer":"master"}],"realSticks":true`,
		"geol", "geol:w-3", "mo", "do", "mo:w-5", "do:5-6", "geol", "geol:w-3", "gae", "gae:6-8", "mo", "mo", "mo", "mo", "gae", "mo:3-8")
	for !g.shown().state.Over() {
		if g.shown().awaits(yutnori.Throwing) {
			g.Press("Mo", "Mo", "Mo", "Gae")
			g.Settle()
		}
		g.step()
	}
	g.Press("Review")
	g.Settle()
	g.Expect("mistake", "You · move 7")
	g.Press("Find the better move")
	g.expectPosition("w,3/w,6 1 geol move")
	if g.Shows("★") {
		t.Error("the answer is shown before the try")
	}
	g.tap(yutnori.Waiting, 3)
	g.Expect("Not quite", "the better move catches a piece")
	g.Press("Show")
	g.Settle()
	g.play(yutnori.Move{Throw: yutnori.Geol, From: 3, To: 6})
	g.Expect("That’s the one", "Your game’s move catches nothing; this one catches a piece.")
	g.Press("Back")
	g.Tap(uitest.Find[*controls.Button](g.App)[1], .5, .5)
	g.Settle()
	g.expectPosition("w,3/w,6 1 geol move")
	g.Expect("This catches nothing", "★ Geol · catch", "In hand: Geol")

	g.Press("Back", "Back", "Training")
	g.Settle()
	left := func() int {
		count := 0
		for _, text := range g.Texts() {
			_, _ = fmt.Sscanf(text, "%d to put right", &count)
			if strings.HasSuffix(text, "to put right") {
				return count
			}
		}
		return 0
	}
	before := left()
	g.Press("My mistakes")
	for g.shown().state.String() != "w,3/w,6 1 geol move" {
		g.Press("Skip")
	}
	g.startMove(yutnori.Move{Throw: yutnori.Geol, From: 3, To: 6})
	g.Type(fyne.KeyEscape) // before the coach has marked it
	g.Settle()
	g.Restart()
	g.Press("Training")
	g.Settle()
	if before == 0 || left() != before-1 {
		t.Errorf("%d mistakes were left, and now %d", before, left())
	}
}

func TestTodaysPuzzleKeepsAStreakUnlessItWasShown(t *testing.T) {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	solve := func() {
		g.Press("Today’s puzzle")
		today := puzzle.Daily(g.Clock.Now())
		g.expectPosition(today.Position.String())
		g.play(today.Solution...)
	}
	solve()
	g.Expect("Solved!", "1 day in a row", "next best")
	g.Type(fyne.KeyEscape)
	g.Clock.Advance(24 * time.Hour)
	g.Press("Today’s puzzle", "Show")
	g.Settle()
	g.play(puzzle.Daily(g.Clock.Now()).Solution...)
	g.Expect("That’s the one")
	g.Type(fyne.KeyEscape)
	g.Expect("1 day in a row")
	solve()
	g.Restart()
	g.Expect("2 days in a row")
	if g.Shows("Resume") {
		t.Error("a puzzle was saved as a game")
	}
}

func TestAPuzzleEndsWithItsThrows(t *testing.T) {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	g.Press("Training", "Hard", "Catch or run")
	first := g.shown().state.Position
	answers, err := puzzle.Answers(t.Context(), first)
	if err != nil {
		t.Fatal(err)
	}
	g.play(answers[1].Moves...)
	g.Expect("Not quite", "the better move")
	g.Tap(uitest.Find[*mat](g.App)[0], .02, .5)
	g.Type(fyne.Key1)
	g.Settle()
	if got := g.shown().state; got.Pieces != answers[1].End.Pieces || got.Bank != answers[1].End.Bank {
		t.Errorf("play went on to %v", got)
	}
	g.Press("Try again")
	g.play(answers[0].Moves...)
	g.Expect("Solved!", "1 of")
	g.Press("Next")
	if g.shown().state.Position == first || g.Shows("Solved!") {
		t.Error("the solved puzzle came again")
	}
}

func TestAPositionIsSetUpRankedAndPlayedOn(t *testing.T) {
	g := resume(t, twoPeople, "gae", "gae:w-2")
	g.Press("Back", "Training", "Analysis board", "Back-do")
	g.Expect("Back-do needs a piece")
	g.Press("Waiting: 4")
	g.Tap(uitest.Find[*plan](g.App)[0], .5, .5)
	g.Press("Geol", "OK")
	g.Settle()
	const setUp = "w,w,w,23:22/w,w,w,w 1 backdo,geol move"
	g.expectPosition(setUp)
	g.Expect("In hand: Back-do, Geol", "The ★ move", "Winning chance")
	g.Press("Move")
	g.Settle()
	g.Expect("The ★ move")
	g.Press("Undo", "Play on", "Start")
	g.Restart()
	g.Window.Play("yutnori")
	g.expectPosition(setUp)
	if s := g.shown(); !s.practice || !s.isComputer(1) || s.options.RealSticks {
		t.Errorf("the game is played on as %+v", s.options)
	}
	g.Press("Menu", "Bring back the last game")
	g.expectPosition("w,w,w,2/w,w,w,w 2 - throw")
}

func TestTheAnalysisBoardLeavesTheGameAloneButMarksIt(t *testing.T) {
	g := resume(t, twoPeople, "gae", "gae:w-2", "gae")
	g.Press("Menu", "Analysis board")
	g.Settle()
	g.Press("Move")
	g.Settle()
	g.Press("Mo", "Back")
	g.expectPosition("w,w,w,2/w,w,w,w 2 gae move")
	if save, _ := g.Config.Files.Read("yutnori.save.json"); !strings.Contains(string(save), `"hints"`) {
		t.Errorf("the game is not marked as helped: %s", save)
	}
}

func TestEveryDifferenceHasItsSentence(t *testing.T) {
	for _, language := range []words.Language{words.English, words.Korean} {
		env := &screen.Env{Book: words.Open(language)}
		for _, aspect := range []coach.Aspect{
			coach.Finishes, coach.Catches, coach.SetsBack, coach.Exposes, coach.ExposesTop,
			coach.Stacks, coach.Hastens, coach.Threatens, coach.Overall,
		} {
			d := coach.Difference{Aspect: aspect, Worse: 1, Better: 2, Pieces: 2, Early: true}
			if said := differenceNote(env, d, "coach.this", "coach.the-better"); strings.Contains(said, words.Missing) || strings.Contains(said, "<") {
				t.Errorf("%s in %s: %s", aspect, language, said)
			}
		}
	}
}

func TestASolvedPuzzleCountsThoughItIsLeftAtOnce(t *testing.T) {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	g.Press("Today’s puzzle")
	g.startLastMove(puzzle.Daily(g.Clock.Now()).Solution)
	g.Type(fyne.KeyEscape)
	g.Expect("1 day in a row")
}

func TestAnAnswerCountsThoughTheNextIsAskedForWhileItIsShown(t *testing.T) {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	g.Press("Today’s puzzle")
	g.startLastMove(puzzle.Daily(g.Clock.Now()).Solution)
	g.Type(fyne.KeyN)
	g.Settle()
	if g.Shows("Solved!") {
		t.Error("the next puzzle has the last one's mark")
	}
	g.Type(fyne.KeyEscape)
	g.Expect("1 day in a row")
}

func TestPlayingOnAfterAPlaceKeepsTheSidesThatAreLeft(t *testing.T) {
	g := resume(t, `"rules":{"pieces":1,"places":true},"sides":[{"name":"Ann"},{"name":"Bo"},{"name":"Cy"}],"realSticks":true,"from":"20:19/3/w 1 - throw"`,
		"do", "do:20-f", "gae")
	g.Press("Menu", "Analysis board")
	g.Settle()
	g.Press("Play on", "Start")
	if sides := g.shown().options.Sides; len(sides) != 2 || sides[0].Name != "Bo" || sides[1].Name != "Cy" {
		t.Errorf("the sides are %+v", sides)
	}
}

func TestTheAnalysisBoardFollowsTheFamilysRules(t *testing.T) {
	g := player{uitest.Start(t, uitest.Config(Game()))}
	g.Press("Training", "Analysis board", "OK", "Back")
	g.Type(fyne.KeyEscape)
	g.Window.Play("yutnori")
	g.Type(fyne.KeyN)
	g.Press("House rules", "Family", "OK", "Start", "Back", "Training", "Analysis board", "OK")
	if rules := g.shown().state.Rules; rules != yutnori.Family() {
		t.Errorf("the board is under %v", rules)
	}
}
