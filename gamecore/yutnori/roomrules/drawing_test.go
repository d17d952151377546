package roomrules

import (
	"slices"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/internal/testing/games"
)

func TestAStepTellsAJumpByItsMarkAndWhatItsEndDid(t *testing.T) {
	for marks, effect := range map[string]string{"jump=2-9": "catch", "home-finishes,jump=2-20": "finish"} {
		options := games.WithRealSticks(games.Seat(games.Kim, games.Kim))
		options.Rules = gametest.Must(yutnori.ParseRules(marks))
		before := games.Played(t, options, "put2:w-9 gae").State()
		step := rules{}.Describe(options, before, yutnori.Move{Throw: yutnori.Gae, To: 2})
		if step.Effect != effect || step.Mark.Kind != "jump" || !slices.Equal(step.Route, []string{"1", "2"}) {
			t.Errorf("%s: %+v", marks, step)
		}
	}
}
