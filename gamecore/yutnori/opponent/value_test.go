package opponent

import (
	"math"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"

	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
)

func TestValueVectors(t *testing.T) {
	data, err := os.ReadFile("../testdata/yut-values.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		question, answer, _ := strings.Cut(line, "\t")
		got := Value(yuttest.Parse(t, yutnori.Standard(), strings.TrimPrefix(question, "yut value ")))
		for seat, word := range strings.Fields(answer) {
			if want, err := strconv.ParseFloat(word, 64); err != nil || !got.Exact || math.Abs(got.Side[seat]-want) > 0.0002 {
				t.Errorf("%s: %+v, want exactly %s", question, got, word)
			}
		}
	}
}

func TestExactOnlyWhereSolved(t *testing.T) {
	for text, want := range map[string]bool{
		"w,5,f,f/3,8,f,f 1 geol,yut move": true,
		"w,w,w,w/f,f,f,f 2 - won":         true,
		"w,5,f,f/3,8,8,f 1 geol move":     false,
		"w/3/w 1 - throw":                 false,
	} {
		if got := Value(yuttest.Parse(t, yutnori.Standard(), text)).Exact; got != want {
			t.Errorf("%s: exact is %v", text, got)
		}
	}
	for i := range new(yutnori.Rules).Switches() {
		var rules yutnori.Rules
		houseRule := rules.Switches()[i]
		*houseRule.On = true
		if Value(yuttest.Parse(t, rules, "w/3 1 - throw")).Exact {
			t.Errorf("a value under %s is called exact", houseRule.Name)
		}
	}
}

func TestValueFollowsTheHouseRules(t *testing.T) {
	for _, c := range []struct {
		rules    yutnori.Rules
		position string
		gain     float64 // the least that the switch is worth to the first side; negative for a loss
	}{
		{yutnori.Rules{ForcedShortcuts: true}, "w,5/8,8 1 geol move", -0.1},
		{yutnori.Rules{NoDoubleBonus: true}, "14/18 1 yut move", -0.001},
		{yutnori.Rules{NoBackDo: true}, "1/23:22 1 - throw", -0.005},
		{yutnori.Rules{BackDoEnters: true}, "w/23:22 1 - throw", 0.005},
		{yutnori.Rules{HomeFinishes: true}, "17/29 1 geol move", 0.5},
		{yutnori.Rules{Nak: true}, "20:19/29 1 - throw", -0.02},
		{yutnori.Rules{EvenSticks: true}, "18/29 1 - throw", -0.05},
	} {
		gain := Value(yuttest.Parse(t, c.rules, c.position)).Side[0] - Value(yuttest.Parse(t, yutnori.Standard(), c.position)).Side[0]
		if gain/c.gain < 1 {
			t.Errorf("%s under %+v: the switch is worth %.4f, want beyond %v", c.position, c.rules, gain, c.gain)
		}
	}
}

func TestValuesAreChancesOnAnyGoroutine(t *testing.T) {
	var group sync.WaitGroup
	sample := seeded(1)
	for p := range yuttest.Positions(t, 6) {
		if sample.IntN(20) != 0 {
			continue
		}
		want := Value(p)
		total := 0.0
		for seat, chance := range want.Side {
			total += chance
			if chance < 0 || seat >= int(p.Sides) && chance != 0 {
				t.Errorf("%v: %+v", p, want)
			}
		}
		if math.Abs(total-1) > 1e-12 {
			t.Errorf("%v: %+v adds up to %v", p, want, total)
		}
		group.Add(1)
		go func() {
			defer group.Done()
			if got := Value(p); got != want {
				t.Errorf("%v: %+v, and then %+v", p, want, got)
			}
		}()
	}
	group.Wait()
}
