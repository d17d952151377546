package training_test

import (
	"encoding/json"
	"os"
	"testing"

	"madang/widgets/yutnoriview/internal/testing/yuttest"
)

func TestTheSummarySaysWhenTheOtherSidesMistakesDecided(t *testing.T) {
	data, err := os.ReadFile("../../../../gamecore/yutnori/coach/testdata/rivals-errors.json")
	if err != nil {
		t.Fatal(err)
	}
	var game struct{ Moves []string }
	if err := json.Unmarshal(data, &game); err != nil {
		t.Fatal(err)
	}
	g := yuttest.Resume(t, `"rules":{"pieces":4},"sides":[{},{"computer":"beginner"}],"realSticks":true`,
		game.Moves[:len(game.Moves)-1]...)
	g.Step()
	g.Settle()
	g.Press("Review")
	g.Settle()
	g.Expect("The other side’s mistakes decided it.", "9 mistakes")
}
