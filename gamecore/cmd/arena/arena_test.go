package main

import (
	"io"
	"log"
	"math"
	"strings"
	"testing"

	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
)

var silent = log.New(io.Discard, "", 0)

func TestLuckAveragesToNothing(t *testing.T) {
	for p := range yuttest.Positions(t, 1) {
		if p.Phase != yutnori.Throwing {
			continue
		}
		mean := 0.0
		for throw, odds := range p.Rules.Odds() {
			mean += float64(yutsearch.Shipped(&p).Luck(&p, yutnori.Throw(throw))[0]) * float64(odds) / yutnori.OddsTotal
		}
		if math.Abs(mean) > 1e-6 {
			t.Fatalf("%v: the mean luck is %g", p, mean)
		}
	}
}

func TestEqualsScoreEvenlyWithLessNoise(t *testing.T) {
	greedy, err := playerNamed("greedy")
	if err != nil {
		t.Fatal(err)
	}
	var s score
	m := match{yutnori.Position{Rules: yutnori.Rules{Pieces: 2}, Sides: 2}, greedy, greedy, []measure{&s}}
	m.play(200, 1, silent)
	if math.Abs(s.adjusted.Mean()-0.5) > 2*s.adjusted.margin() || s.adjusted.margin() > s.counted.margin()/2 {
		t.Error(&s)
	}
}

func TestAuditFindsLossOnlyInPoorPlay(t *testing.T) {
	for name, perfect := range map[string]bool{"master": true, "random": false} {
		player, err := playerNamed(name)
		if err != nil {
			t.Fatal(err)
		}
		var l loss
		m := match{yutnori.Position{Rules: yutnori.Rules{Pieces: 2}, Sides: 2}, player, player, []measure{&l}}
		if m.play(2, 1, silent); l.perGame.Mean() < 0.0002 != perfect {
			t.Errorf("%s: %v", name, &l)
		}
	}
}

func TestIntervals(t *testing.T) {
	var m mean
	var b bin
	for i := range 100 {
		m.Add(float64(i % 2))
		// Five positions with one result count for no more than one.
		b.tallies = append(b.tallies, tally{positions: 5, counted: 5 * float64(i%2)})
	}
	if got, want := m.percent(), "50.00% ± 9.85"; got != want {
		t.Errorf("mean: %s, want %s", got, want)
	}
	if points, margin := b.average(func(t tally) float64 { return t.counted }); points != 50 || math.Abs(margin-9.8) > 1e-9 {
		t.Errorf("bin: %v ± %v, want 50 ± 9.8", points, margin)
	}
}

func TestReport(t *testing.T) {
	var out strings.Builder
	err := run(strings.Fields("-player deeper -rival skilled -rules family -sides 3 -pieces 1 -games 3 -calibration"), &out, silent)
	for _, want := range []string{"deeper against skilled: family rules, 3 sides", "with luck subtracted", "99th percentile", " 30- 40%"} {
		if err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("no %q (%v) in\n%s", want, err, &out)
		}
	}
}

func TestBadFlagsAreRefused(t *testing.T) {
	for _, args := range []string{"-player expert", "-rival expert", "-rules chess", "-sides 5", "-pieces 0", "-games 1", "-unknown"} {
		if err := run(strings.Fields(args), io.Discard, silent); err == nil {
			t.Errorf("%s: no error", args)
		}
	}
}
