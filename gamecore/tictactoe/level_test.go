package tictactoe

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func mustChoose(t testing.TB, level Level, b Board, random *rand.Rand) Cell {
	t.Helper()
	cell, err := Choose(t.Context(), level, b, random)
	if err != nil {
		t.Fatalf("%s in %v: %v", level, b, err)
	}
	return cell
}

func TestEachLevelDrawsFromItsCells(t *testing.T) {
	for name, c := range map[string]struct {
		level Level
		line  int
		board string
		want  []Cell
	}{
		"easy plays anywhere":            {Easy, 3, "xx./oo./...", []Cell{2, 5, 6, 7, 8}},
		"medium wins before it blocks":   {Medium, 3, "xx./oo./...", []Cell{2}},
		"medium blocks":                  {Medium, 3, "xx./o../...", []Cell{2}},
		"medium takes the centre":        {Medium, 3, "x../.../...", []Cell{4}},
		"an even board has four centres": {Medium, 4, "..../.x../..../....", []Cell{6, 9, 10}},
		"medium takes a corner":          {Medium, 4, "...../...../..x../...../.....", []Cell{0, 4, 20, 24}},
		"medium takes what is left":      {Medium, 4, "x..o/.ox./.xo./x..o", []Cell{1, 2, 4, 7, 8, 11, 13, 14}},
		"perfect wins at once":           {Perfect, 3, "xx./.o./..o", []Cell{2}},
		"perfect does not put a win off": {Perfect, 3, "xx../..../..../o..o", []Cell{2}},
		"perfect blocks in a lost game":  {Perfect, 3, "xo./.x./...", []Cell{8}},
		"perfect blocks one of two":      {Perfect, 3, "xo./xx./..o", []Cell{5, 6}},
		"perfect varies":                 {Perfect, 3, "x../.o./..x", []Cell{1, 3, 5, 7}},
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

func playOut(t testing.TB, v Variant, x, o Level, random *rand.Rand) *Record {
	t.Helper()
	game := newGame(t, v)
	for level := map[Mark]Level{X: x, O: o}; !game.State().Over(); {
		if err := game.Play(mustChoose(t, level[game.State().Turn()], game.State(), random)); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestMediumCanBeBeaten(t *testing.T) {
	var tally Tally
	for seed := range uint64(200) {
		tally = tally.After(playOut(t, Variant{3, 3}, Perfect, Medium, seeded(seed)).State())
	}
	if tally.X == 0 || tally.Draws == 0 || tally.O != 0 {
		t.Errorf("Perfect against Medium: %+v", tally)
	}
}

func TestPerfectGetsAtLeastTheBoardsValue(t *testing.T) {
	random := seeded(2)
	for v, value := range emptyBoardValues {
		for _, rival := range []Level{Easy, Medium, Perfect} {
			if b := playOut(t, v, Perfect, rival, random).State(); b.Winner() == O || value == Win && b.Winner() != X {
				t.Errorf("as x against %s it ended in %v", rival, b)
			}
			if b := playOut(t, v, rival, Perfect, random).State(); value == Draw && b.Winner() == X {
				t.Errorf("as o against %s it ended in %v", rival, b)
			}
		}
	}
}

func TestChooseRefuses(t *testing.T) {
	for level, board := range map[Level]string{Person: "x../.../...", "hard": "x../.../...", Easy: "xxx/oo./..."} {
		if cell, err := Choose(t.Context(), level, mustParse(t, 3, board), seeded(1)); err == nil {
			t.Errorf("%q played %d in %s", level, cell, board)
		}
	}
}
