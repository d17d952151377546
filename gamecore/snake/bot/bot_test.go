package bot

import (
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/snake/garden"
	"madang/resources/gardens"
)

// This is a sample of what make garden-check plays: it stops at each garden's first gold.
func TestGoldIsPossibleInEveryGarden(t *testing.T) {
	gametest.OnlyArithmetic(t)
	for _, g := range gametest.Must(garden.Load(gardens.Files())) {
		best := garden.NoMedal
		for seed := uint64(1); seed <= 20 && best < garden.Gold; seed++ {
			best = max(best, g.Medal(gametest.Must(Play(g.Plan, seed)).State().Score()))
		}
		if best < garden.Gold {
			t.Errorf("%s: at best %v", g.ID, best)
		}
	}
}

func TestItsLatenessMakesAGardenUnfairAtTooFastAPace(t *testing.T) {
	plan := gametest.Must(garden.Load(gardens.Files()))[0].Plan
	if won := gametest.Must(Try(plan, 4)); !won.IsFair() {
		t.Errorf("at its own pace: %v", won)
	}
	plan.StepMillis = 80
	if won := gametest.Must(Try(plan, 4)); won.IsFair() {
		t.Errorf("at 80 ms a step: %v", won)
	}
}
