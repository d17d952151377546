package classic

import (
	"math/rand/v2"
	"slices"
	"testing"

	"madang/gamecore/people"
	"madang/gamecore/tictactoe/xo"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func mustChoose(t testing.TB, level people.Level, b Board, random *rand.Rand) xo.Cell {
	t.Helper()
	cell, err := b.Choose(t.Context(), level, random)
	if err != nil {
		t.Fatalf("%s in %v: %v", level, b, err)
	}
	return cell
}

func TestEachLevelDrawsFromItsCells(t *testing.T) {
	for name, c := range map[string]struct {
		level people.Level
		line  int
		board string
		want  []xo.Cell
	}{
		"easy plays anywhere":            {xo.Easy, 3, "xx./oo./...", []xo.Cell{2, 5, 6, 7, 8}},
		"medium wins before it blocks":   {xo.Medium, 3, "xx./oo./...", []xo.Cell{2}},
		"medium blocks":                  {xo.Medium, 3, "xx./o../...", []xo.Cell{2}},
		"medium takes the centre":        {xo.Medium, 3, "x../.../...", []xo.Cell{4}},
		"an even board has four centres": {xo.Medium, 4, "..../.x../..../....", []xo.Cell{6, 9, 10}},
		"medium takes a corner":          {xo.Medium, 4, "...../...../..x../...../.....", []xo.Cell{0, 4, 20, 24}},
		"medium takes what is left":      {xo.Medium, 4, "x..o/.ox./.xo./x..o", []xo.Cell{1, 2, 4, 7, 8, 11, 13, 14}},
		"perfect wins at once":           {xo.Perfect, 3, "xx./.o./..o", []xo.Cell{2}},
		"perfect does not put a win off": {xo.Perfect, 3, "xx../..../..../o..o", []xo.Cell{2}},
		"perfect blocks in a lost game":  {xo.Perfect, 3, "xo./.x./...", []xo.Cell{8}},
		"perfect blocks one of two":      {xo.Perfect, 3, "xo./xx./..o", []xo.Cell{5, 6}},
		"perfect varies":                 {xo.Perfect, 3, "x../.o./..x", []xo.Cell{1, 3, 5, 7}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, random := mustParse(t, c.line, c.board), seeded(1)
			var chosen cellSet
			for range 100 {
				chosen |= setOf(mustChoose(t, c.level, b, random))
			}
			if got := slices.Collect(chosen.all); !slices.Equal(got, c.want) {
				t.Errorf("chose %v, want %v", got, c.want)
			}
		})
	}
}

func playOut(t testing.TB, v Variant, x, o people.Level, random *rand.Rand) Board {
	t.Helper()
	b := Board{variant: v}
	for level := map[xo.Mark]people.Level{xo.X: x, xo.O: o}; !b.Over(); {
		b = b.After(mustChoose(t, level[b.Turn()], b, random))
	}
	return b
}

func TestMediumCanBeBeaten(t *testing.T) {
	wins := map[xo.Mark]int{}
	for seed := range uint64(200) {
		wins[playOut(t, Variant{3, 3}, xo.Perfect, xo.Medium, seeded(seed)).Winner()]++
	}
	if wins[xo.X] == 0 || wins[xo.None] == 0 || wins[xo.O] != 0 {
		t.Errorf("Perfect against xo.Medium: %v", wins)
	}
}

func TestPerfectGetsAtLeastTheBoardsValue(t *testing.T) {
	random := seeded(2)
	for v, value := range emptyBoardValues {
		for _, rival := range []people.Level{xo.Easy, xo.Medium, xo.Perfect} {
			if b := playOut(t, v, xo.Perfect, rival, random); b.Winner() == xo.O ||
				value == xo.Win && b.Winner() != xo.X {
				t.Errorf("as x against %s it ended in %v", rival, b)
			}
			if b := playOut(t, v, rival, xo.Perfect, random); value == xo.Draw && b.Winner() == xo.X {
				t.Errorf("as o against %s it ended in %v", rival, b)
			}
		}
	}
}
