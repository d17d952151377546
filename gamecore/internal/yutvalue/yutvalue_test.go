package yutvalue

import (
	"io/fs"
	"math"
	"os"
	"runtime"
	"testing"

	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
)

func TestPairsNumberEverySideOnce(t *testing.T) {
	for pair := range Pair(Pairs) {
		if pieces := pair.Pieces(); PairOf(pieces[:]) != pair {
			t.Errorf("pair %d is %v, which is numbered %d", pair, pieces, PairOf(pieces[:]))
		}
	}
}

func TestTableCoversOnlyWhatWasSolved(t *testing.T) {
	for _, c := range []struct {
		rules    yutnori.Rules
		position string
		want     bool
	}{
		{yutnori.Standard(), "w/3 1 - throw", true},
		{yutnori.Standard(), "w,4,f,f/3,f,f,f 2 - throw", true},
		{yutnori.Standard(), "w,4,f,f/3,3,3,f 2 - throw", false},
		{yutnori.Standard(), "w/3 1 yut throw", false},
		{yutnori.Standard(), "w/3 1 do move", false},
		{yutnori.Standard(), "w/3/w 1 - throw", false},
		{yutnori.Family(), "w/3 1 - throw", false},
	} {
		p := yuttest.Parse(t, c.rules, c.position)
		if _, ok := ShippedTablebase().Lookup(&p); ok != c.want {
			t.Errorf("%s under %+v: found %v, want %v", c.position, c.rules, ok, c.want)
		}
	}
}

func TestEverySwitchHasAnInput(t *testing.T) {
	if got := len(new(yutnori.Rules).Switches()); got != switchInputs {
		t.Errorf("there are %d switches and %d inputs for them", got, switchInputs)
	}
}

func TestEstimateIgnoresSeatsAndAbsentPieces(t *testing.T) {
	for p := range yuttest.Positions(t, 30) {
		if p.Phase != yutnori.Throwing {
			continue
		}
		same := yutnori.Position{Rules: p.Rules, Sides: p.Sides, Seat: SeatAfter(&p, 1), Bank: p.Bank}
		same.Rules.Pieces = yutnori.MaxPieces
		for seat := range p.Sides {
			side := same.Side((seat + 1) % p.Sides)
			for i := copy(side, p.Side(seat)); i < len(side); i++ {
				side[i].At = yutnori.Finished
			}
		}
		judge := ShippedJudge(KindOf(&p))
		want, got := judge.Estimate(&p), judge.Estimate(&same)
		for seat := range p.Sides {
			if math.Abs(float64(got[(seat+1)%p.Sides]-want[seat])) > 1e-6 {
				t.Fatalf("%v is worth %v, but %v is worth %v", p, want, same, got)
			}
		}
	}
}

func TestChanceOfLanding(t *testing.T) {
	const do, gae, geol, yut, mo, backDo = 0.1152, 0.3456, 0.3456, 0.1296, 0.0256, 0.0384
	for _, c := range []struct {
		rules    yutnori.Rules
		position string
		want     float64
	}{
		{yutnori.Standard(), "11/13 1 - throw", gae + (yut+mo)*gae},
		{yutnori.Standard(), "11/17 1 - throw", yut*gae + mo*do},
		{yutnori.Standard(), "11/17 1 yut throw", gae + yut*gae + mo*(gae+do)},
		{yutnori.Standard(), "11/15:14 1 yut throw", 1},
		{yutnori.Standard(), "5/8 1 - throw", geol + yut*(geol+backDo) + mo*geol},
		{yutnori.Family(), "5/8 1 - throw", yut * backDo}, // back to 4, and on past the fork
		{yutnori.Standard(), "13/11 1 - throw", 0},
	} {
		p := yuttest.Parse(t, c.rules, c.position)
		v := view{position: &p, geometry: geometryUnder(p.Rules), odds: oddsUnder(p.Rules)}
		if got, _ := v.threats(1, p.Pieces[1][0].At); math.Abs(float64(got)-c.want) > 1e-6 {
			t.Errorf("%s under %+v: %.4f, want %.4f", c.position, c.rules, got, c.want)
		}
	}
}

// The tablebase and the networks are made apart, so a network that no longer fits
// its inputs, or is poorly trained, shows here.
func TestNetworkAgreesWithTheTable(t *testing.T) {
	judge := ShippedJudge(Kind{Sides: 2})
	var squares, count float64
	for p := range yuttest.Positions(t, 600) {
		p.Rules = yutnori.Rules{Pieces: p.Rules.Pieces}
		if solved, ok := judge.Lookup(&p); ok {
			squares += math.Pow(float64(judge.Estimate(&p)[0]-solved[0]), 2)
			count++
		}
	}
	if rms := math.Sqrt(squares / count); count < 1000 || rms > 0.015 {
		t.Errorf("the network is off by %.4f over %v positions", rms, count)
	}
}

func TestDataIsSmall(t *testing.T) {
	files, err := fs.ReadDir(os.DirFS("data"), ".")
	if err != nil {
		t.Fatal(err)
	}
	var size int64
	for _, file := range files {
		info, err := file.Info()
		if err != nil {
			t.Fatal(err)
		}
		size += info.Size()
	}
	if size > 2_000_000 {
		t.Errorf("the data takes %d bytes", size)
	}

	for _, load := range networks {
		load()
	}
	runtime.GC()
	var memory runtime.MemStats
	if runtime.ReadMemStats(&memory); memory.HeapAlloc > 3<<20 {
		t.Errorf("the heap holds %d bytes with every network loaded", memory.HeapAlloc)
	}
}
