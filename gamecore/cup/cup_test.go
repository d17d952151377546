package cup

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"madang/gamecore/people"
	"madang/gamecore/stake"
)

func drawn(t *testing.T, form Form, count int, seed uint64) Cup {
	t.Helper()
	plan := Plan{Form: form, BestOf: 1 + 2*int(seed%2), ThirdPlace: seed%3 == 0}
	if seed%4 == 0 {
		plan.Stake = stake.Stake{Ready: "dishes"}
	}
	for i := range count {
		plan.Entrants = append(plan.Entrants, people.Side{Name: fmt.Sprint("team ", i)})
	}
	c, err := Draw(plan, seed, time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// played calls a fixture's next game, and reports its end.
func played(c Cup, key string, game Game) (Cup, error) {
	c, err := c.WithCalled(key)
	if err != nil {
		return c, err
	}
	return c.WithReport(Report{Record: []byte(`{}`), IsDecided: true, Seat: slices.Index(c.Called.Seats[:], game.Winner)})
}

// playOut gives random results, and for a while corrects some and has entrants withdraw.
func playOut(t *testing.T, c Cup, random *rand.Rand) Cup {
	t.Helper()
	for step := 0; !c.IsOver(); step++ {
		due, all := c.Due(), c.Fixtures()
		f, past := due[random.IntN(len(due))], all[random.IntN(len(all))]
		var err error
		switch roll := random.IntN(12); {
		case roll == 0 && step < 60 && past.IsKnown():
			c, err = c.WithWinner(past.Key, past.Sides[random.IntN(2)])
		case roll == 1 && step < 60:
			c = c.WithWithdrawn(random.IntN(len(c.Entrants)), random.IntN(3) > 0)
		case roll == 2 && step < 60:
			c = c.WithoutResult(past.Key)
		default:
			c, err = played(c, f.Key, Game{Winner: append(f.Sides[:], Nobody)[random.IntN(3)]})
		}
		if err := errors.Join(err, c.Validate(), c.Sheet().Validate()); err != nil {
			t.Fatal(err)
		}
	}
	if s := c.Standings(); s[0].Entrant != c.Champion() || s[1].Place != 2 || len(s) != len(c.Entrants) {
		t.Fatalf("there is not one champion: %+v", s)
	}
	return c
}

// seeds returns how many to try: a sixth of them in the quick tests.
func seeds(all uint64) uint64 {
	if testing.Short() {
		return all / 6
	}
	return all
}

func TestAKnockOutOfAnySizeHasOneChampion(t *testing.T) {
	for count := Fewest; count <= Most; count++ {
		for seed := range seeds(6) {
			c := playOut(t, drawn(t, KnockOut, count, seed), rand.New(rand.NewPCG(seed, uint64(count))))
			played, byes, lost := 0, 0, map[int]int{}
			for _, f := range c.Fixtures() {
				switch {
				case f.IsBye && f.Round == 0 && f.Winner != Nobody:
					byes++
				case f.Stage == ForThirdPlace:
					played++
				default:
					played++
					lost[f.Loser()]++
				}
			}
			want := count - 1
			if c.ThirdPlace && count > Fewest {
				want++
			}
			if played != want || byes != 1<<c.Rounds()-count || len(lost) != count-1 || lost[c.Champion()] > 0 {
				t.Fatalf("%d entrants: %d fixtures, %d byes, losses %v", count, played, byes, lost)
			}
		}
	}
}

func TestEveryPairInALeagueMeetsOnce(t *testing.T) {
	for count := Fewest; count <= MostInLeague; count++ {
		for seed := range seeds(24) {
			c := playOut(t, drawn(t, League, count, seed), rand.New(rand.NewPCG(seed, uint64(count))))
			pairs, starts, busy := map[[2]int]bool{}, make([]int, count), map[[2]int]bool{}
			for _, f := range c.roundRobin() {
				pairs[[2]int{slices.Min(f.Sides[:]), slices.Max(f.Sides[:])}] = true
				busy[[2]int{f.Round, f.Sides[0]}], busy[[2]int{f.Round, f.Sides[1]}] = true, true
				starts[f.Sides[0]]++
			}
			want := count * (count - 1) / 2
			if len(pairs) != want || len(c.roundRobin()) != want || len(busy) != 2*want ||
				slices.Max(starts)-slices.Min(starts) > 1-count%2 || c.Stake.IsSet() && len(c.Last()) != 1 {
				t.Fatalf("%d entrants: pairs %v, starts %v, last %v", count, pairs, starts, c.Last())
			}
		}
	}
}

func TestLevelTeamsGoByTheirOwnGameAndThenByADecider(t *testing.T) {
	league := func(beats ...[2]int) Cup {
		c := drawn(t, League, 4, 2)
		for _, f := range c.Fixtures() {
			winner := Nobody
			for _, pair := range beats {
				if slices.Contains(f.Sides[:], pair[0]) && slices.Contains(f.Sides[:], pair[1]) {
					winner = pair[0]
				}
			}
			c, _ = played(c, f.Key, Game{Winner: winner})
		}
		return c
	}
	c := league([2]int{1, 0}, [2]int{0, 2}, [2]int{0, 3}, [2]int{1, 2}, [2]int{3, 1}, [2]int{2, 3})
	if c.Champion() != 1 || c.Standings()[0].Points != 4 {
		t.Errorf("%+v", c.Standings())
	}
	c = league([2]int{0, 2}, [2]int{0, 3}, [2]int{1, 2}, [2]int{1, 3}, [2]int{2, 3})
	if due := c.Due(); len(due) != 1 || due[0].Sides != [2]int{0, 1} || !due[0].IsDeciding() {
		t.Errorf("%+v", due)
	}
}

func TestADrawnGameOfAKnockOutIsPlayedAgainTheOtherWayRound(t *testing.T) {
	c, _ := played(drawn(t, KnockOut, 4, 2), "1.1", Game{Winner: Nobody})
	if next := c.Due()[0]; next.Key != "1.1" || next.Seats() != [2]int{1, 0} {
		t.Errorf("%+v", next)
	}
}

func TestACorrectionResetsOnlyWhatRestedOnIt(t *testing.T) {
	c := drawn(t, KnockOut, 8, 2)
	for !c.IsOver() {
		c, _ = c.WithWinner(c.Due()[0].Key, c.Due()[0].Sides[0])
	}
	after, _ := c.WithWinner("1.1", 1)
	if resets := c.Resets(after, "1.1"); len(resets) != 2 || resets[0].Key != "2.1" || resets[1].Stage != Final {
		t.Errorf("%+v", resets)
	}
}

func TestAListGivesTheTeamsThatWereMeant(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeffA\r\n\r\n B \r\nC\r\n": "A|B|C",
		"1. A\n2) B\n(3) C\n- D\n④ E": "A|B|C|D|E",
		"1\tA\n2\tB\n3\tC":            "A|B|C",
		"1,A\n2,B\n3,C":               "A|B|C",
		"A, B,C":                      "A|B|C",
		"1. A, 2. B, 3. C":            "A|B|C",
		"A,\nB,\nC":                   "A|B|C",
		"A, B,\nC, D,\nE":             "A|B|C|D|E",
		"A\tB\tC":                     "A|B|C",
		"A: x, y\nB\tz\nC":            "A x y|B z|C",
		"1반\n2반\n3반":                  "1반|2반|3반",
		"1 조\n2 조\n3 조":               "1 조|2 조|3 조",
		"2 Fast\n7 Up\n300":           "2 Fast|7 Up|300",
	} {
		var teams []string
		for _, team := range ReadList(text) {
			teams = append(teams, strings.Join(append([]string{team.Name}, people.Names(team.Members)...), " "))
		}
		if got := strings.Join(teams, "|"); got != want {
			t.Errorf("%q gave %q", text, got)
		}
	}
}

func TestARepeatedNameAndAThirtyThirdTeamAreNamed(t *testing.T) {
	plan := drawn(t, KnockOut, Most, 2).Plan
	plan.Entrants = append(plan.Entrants, people.Side{Name: "TEAM  3"})
	if tooMany := new(CountError); !errors.As(plan.Check(), &tooMany) || tooMany.Count != Most+1 {
		t.Error(plan.Check())
	}
	plan.Entrants = ReadList("Tigers, Pigs, tigers")
	if repeat := new(RepeatError); !errors.As(plan.Check(), &repeat) || repeat.Name != "tigers" {
		t.Error(plan.Check())
	}
}

func TestATeamOfThirteenIsRefused(t *testing.T) {
	c := drawn(t, KnockOut, 3, 1)
	for size := 1; size <= people.MaxMembers+1; size++ {
		c.Entrants[0].Members = append(c.Entrants[0].Members, people.Named(fmt.Sprint("Cousin ", size)))
		if err := c.Validate(); (err == nil) != (size <= people.MaxMembers) {
			t.Errorf("a team of %d: %v", size, err)
		}
	}
}
