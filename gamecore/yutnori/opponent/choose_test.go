package opponent

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
)

var levels = []yutnori.Level{yutnori.Random, yutnori.Greedy, yutnori.Beginner, yutnori.Skilled, yutnori.Master}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func TestEveryLevelMovesLegallyUnderAnyRules(t *testing.T) {
	random := seeded(1)
	for p := range yuttest.Positions(t, 6) {
		for _, level := range levels {
			if p.Phase == yutnori.Moving {
				yuttest.Apply(t, p, Choose(level, p, random))
			}
		}
	}
}

func TestChoices(t *testing.T) {
	for _, c := range []struct {
		why      string
		level    yutnori.Level
		position string
		want     string // every move that it makes
	}{
		{"captures most", yutnori.Greedy, "w,6,20:19/2,8,8 1 gae move", "gae:6-8"},
		{"finishes before it stacks", yutnori.Greedy, "w,2,20:19/w,w,w 1 gae move", "gae:20-f"},
		{"stacks before it gains", yutnori.Greedy, "w,2,3/w,w,w 1 gae move", "gae:w-2"},
		{"gains most steps", yutnori.Greedy, "w,4/w,w 1 geol move", "geol:w-3"},
		{"breaks ties at random", yutnori.Greedy, "11,16/w,w 1 do move", "do:11-12 do:16-17"},
		{"makes any move", yutnori.Random, "w,5/w,8 1 geol move", "geol:5-23 geol:5-8 geol:w-3"},
		{"overlooks a piece, not its way", yutnori.Beginner, "w,5/w,w 1 geol move", "geol:5-23 geol:w-3"},
		{"takes a win", yutnori.Skilled, "18,18,18,18/w,w,w,17 1 backdo,yut move", "yut:18-f"},
		{"spends the bank in the order that wins", yutnori.Master, "16,20:19,f,f/w,w,w,w 1 do,mo move", "do:20-f"},
		{"captures by two throws", yutnori.Master, "w,w,w,11/17,17,17,17 1 gae,yut move", "gae:11-13|yut:11-15"},
		{"stops the leader, not the straggler", yutnori.Master, "w,w,w,16/w,w,w,2/18,18,18,18 1 gae move", "gae:16-18"},
	} {
		p := yuttest.Parse(t, yutnori.Standard(), c.position)
		var made []string
		for seed := range uint64(20) {
			made = append(made, Choose(c.level, p, seeded(seed)).String())
		}
		slices.Sort(made)
		if got := strings.Join(slices.Compact(made), " "); !slices.Contains(strings.Split(c.want, "|"), got) {
			t.Errorf("%s %s: %s in %s, want %s", c.level, c.why, got, c.position, c.want)
		}
	}
}

// Summing what each level gives away ranks them in far fewer games than counting wins.
func TestLevelsAreInOrder(t *testing.T) {
	order := []yutnori.Level{yutnori.Master, yutnori.Skilled, yutnori.Beginner, yutnori.Random}
	kept, random := make([]float64, len(order)), seeded(1)
	for p := range yuttest.Positions(t, 12) {
		if len(p.AppendMoves(nil)) < 2 || random.IntN(8) != 0 {
			continue
		}
		for i, level := range order {
			kept[i] += Value(yuttest.Apply(t, p, Choose(level, p, random))).Side[p.Seat]
		}
	}
	for i := 1; i < len(order); i++ {
		if kept[i] >= kept[i-1] {
			t.Errorf("%s keeps %.3f, and %s %.3f", order[i-1], kept[i-1], order[i], kept[i])
		}
	}
}
