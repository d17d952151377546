package journey

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"madang/gamecore/grid"
)

// novice knows only to head for the star and keep away from the guard. They
// plan nothing, not even their own turns: each key goes down a reaction time
// after the picture that called for it, and is held until the next.
type novice struct{ random *rand.Rand }

// wariness is how near the guard must come to be fled from, which differs from one meeting to the next.
func (n novice) wariness() int { return 5 + n.random.IntN(3) }

// reaction is 300 ms, give or take a person's timing error.
func (n novice) reaction() time.Duration {
	return max(0, time.Duration(300+100*n.random.NormFloat64())) * time.Millisecond
}

func (n novice) wish(s *State, wariness int) grid.Direction {
	fromGuard := s.terrain.cells.DistancesTo(s.guard)
	alarmed := fromGuard.From(s.player) <= wariness
	directions := grid.Directions()
	ways := slices.DeleteFunc(directions[:], func(d grid.Direction) bool { return !s.canGo(d) })
	n.random.Shuffle(len(ways), func(i, j int) { ways[i], ways[j] = ways[j], ways[i] })
	return slices.MinFunc(ways, func(a, b grid.Direction) int {
		p, q := s.player.Step(a), s.player.Step(b)
		if alarmed && fromGuard.From(p) != fromGuard.From(q) {
			return cmp.Compare(fromGuard.From(q), fromGuard.From(p))
		}
		return cmp.Compare(s.StepsToStar(p), s.StepsToStar(q))
	})
}

// clears gives up after a minute.
func (n novice) clears(t *testing.T, s *State) bool {
	type press struct {
		at  time.Duration
		key grid.Direction
	}
	var (
		steering     Steering
		coming       []press
		wished, held grid.Direction
	)
	wariness := n.wariness()
	for now := time.Duration(0); !s.Over() && now < time.Minute; {
		if wish := n.wish(s, wariness); wish != wished {
			wished, coming = wish, append(coming, press{now + n.reaction(), wish})
			wariness = n.wariness()
		}
		now += s.StepDuration()
		for ; len(coming) > 0 && coming[0].at <= now; coming = coming[1:] {
			steering.Release(held)
			held = coming[0].key
			steering.Press(held)
		}
		apply(t, s, steering.Next(s))
	}
	return s.Outcome() == Cleared
}

func novicesWhoClear(t *testing.T, options Options, novices int) (cleared int) {
	random := rand.New(rand.NewPCG(7, 8))
	for range novices {
		if (novice{random}).clears(t, start(t, options)) {
			cleared++
		}
	}
	return cleared
}

func TestALateNoviceClearsTheFirstLevelsOnEasy(t *testing.T) {
	const novices = 200
	course := Course(loadLevels(t))
	for level := 1; level <= 3; level++ {
		cleared := novicesWhoClear(t, course.Options(Stage{level, Easy}, false), novices)
		t.Logf("level %d: %d of %d", level, cleared, novices)
		if 10*cleared < 9*novices {
			t.Errorf("only %d of %d clear level %d", cleared, novices, level)
		}
	}
}
