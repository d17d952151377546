package opponent_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"madang/gamecore/match"
	"madang/gamecore/schedule"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
)

var levels = []yutnori.Level{yutnori.Random, yutnori.Greedy, yutnori.Beginner, yutnori.Skilled, yutnori.Master}

// playUntil has a level play both sides of a match, and returns the moves before throw number last.
func playUntil(t *testing.T, level yutnori.Level, seed uint64, last int) []yutnori.Move {
	t.Helper()
	clock := schedule.NewManual()
	m := match.New(yutgame.Definition, match.Config{Clock: clock, NewSeed: func() uint64 { return seed }, Rand: rand.New(rand.NewPCG(1, 0))})
	if err := m.Start(yutnori.Options{Rules: yutnori.Standard(), Sides: []yutnori.Side{{Computer: level}, {Computer: level}}}); err != nil {
		t.Fatal(err)
	}
	m.Resume(0)
	defer m.Pause()
	for m.Game().State().Throws < last {
		if clock.Idle() {
			t.Fatalf("%s stopped after %v", level, m.Game().Moves())
		}
		clock.Advance(clock.Frame)
	}
	moves := m.Game().Moves()
	return moves[:len(moves)-1]
}

func TestEveryLevelGetsTheSameThrows(t *testing.T) {
	const want = "[gae geol geol gae geol gae geol yut yut gae geol do geol do geol geol geol gae gae gae]"
	for _, level := range levels {
		throws := slices.DeleteFunc(playUntil(t, level, 7, 21), func(m yutnori.Move) bool { return !m.IsThrow() })
		if got := fmt.Sprint(throws); got != want {
			t.Errorf("%s threw %s, want %s", level, got, want)
		}
	}
}

// twinOf returns another seed whose first throws are the same, and whose next one is not.
func twinOf(seed uint64, alike int) uint64 {
	rules := yutnori.Standard()
	for twin := seed + 1; ; twin++ {
		n := 0
		for rules.Cast(twin, n) == rules.Cast(seed, n) {
			n++
		}
		if n == alike {
			return twin
		}
	}
}

func TestNoLevelPlaysByThrowsToCome(t *testing.T) {
	const alike = 8
	for seed := range uint64(3) {
		twin := twinOf(seed, alike)
		for _, level := range levels {
			if one, other := playUntil(t, level, seed, alike+1), playUntil(t, level, twin, alike+1); !slices.Equal(one, other) {
				t.Errorf("%s must play alike until the throws part:\n%v\n%v", level, one, other)
			}
		}
	}
}
