package classic

import (
	"slices"
	"strings"
	"testing"

	"madang/gamecore/tictactoe/xo"
)

func mustParse(t testing.TB, line int, text string) Board {
	t.Helper()
	b, err := ParseBoard(line, text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return b
}

// countGames returns the number of ways to play a board out, and notes it for each board on the way.
func countGames(b Board, games map[Board]int) int {
	if games[b] == 0 {
		count := 0
		for _, cell := range b.Legal() {
			count += countGames(b.After(cell), games)
		}
		games[b] = max(count, 1)
	}
	return games[b]
}

func everySmallBoard() map[Board]int {
	games := map[Board]int{}
	countGames(Board{variant: Variant{3, 3}}, games)
	return games
}

func TestKnownCounts(t *testing.T) {
	games := everySmallBoard()
	if positions, total := len(games), games[Board{variant: Variant{3, 3}}]; positions != 5478 || total != 255168 {
		t.Errorf("3x3 has %d positions and %d games", positions, total)
	}
	for v, want := range map[Variant]int{{3, 3}: 8, {4, 3}: 24, {4, 4}: 10, {5, 4}: 28, {5, 5}: 12} {
		if got := len(linesOf[v]); got != want {
			t.Errorf("%v has %d lines, want %d", v, got, want)
		}
	}
}

func TestResults(t *testing.T) {
	for name, c := range map[string]struct {
		line   int
		board  string
		winner xo.Mark
		run    []xo.Cell
	}{
		"unfinished":             {3, "xo./.x./..o", xo.None, nil},
		"draw":                   {3, "xox/xoo/oxx", xo.None, nil},
		"the ninth move wins":    {3, "xox/oxo/oxx", xo.X, []xo.Cell{0, 4, 8}},
		"a rising diagonal":      {3, "xxo/xo./o..", xo.O, []xo.Cell{2, 4, 6}},
		"two lines at once":      {3, "xxx/xoo/xoo", xo.X, []xo.Cell{0, 1, 2}},
		"longer than needed":     {4, "xxxxx/oo.../oo.../...../.....", xo.X, []xo.Cell{0, 1, 2, 3, 4}},
		"a short diagonal":       {3, "..../..x./.xo./xo..", xo.X, []xo.Cell{6, 9, 12}},
		"no line round the edge": {3, "..xx/x.../oo../....", xo.None, nil},
	} {
		b := mustParse(t, c.line, c.board)
		if run := b.WinningLine(); b.Winner() != c.winner || !slices.Equal(run, c.run) {
			t.Errorf("%s: winner %v and line %v, want %v and %v", name, b.Winner(), run, c.winner, c.run)
		}
	}
}

func TestParseTakesExactlyTheReachableBoards(t *testing.T) {
	reachable, accepted := everySmallBoard(), 0
	for code := range 19683 {
		text := []byte(".../.../...")
		for cell := range 9 {
			text[cell+cell/3], code = ".xo"[code%3], code/3
		}
		if b, err := ParseBoard(3, string(text)); err == nil {
			if accepted++; reachable[b] == 0 || b.String() != string(text) {
				t.Errorf("%s was read as %v", text, b)
			}
		}
	}
	if accepted != len(reachable) {
		t.Errorf("accepted %d boards of %d", accepted, len(reachable))
	}
}

func TestParseNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                    "not square",
		".../../...":          "not square",
		"../..":               "not a board",
		".../.가./...":         `"가" is not`,
		"o../.../...":         "x moves first",
		"xxx./oo.o/xxx./o.o.": "after a win",
	} {
		if _, err := ParseBoard(3, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func FuzzBoard(f *testing.F) {
	f.Add(3, "XO./.x./..o")
	f.Add(3, "xxx./oo../..../....")
	f.Add(4, "xxxxx/oo.../oo.../...../.....")
	f.Fuzz(func(t *testing.T, line int, text string) {
		b, err := ParseBoard(line, text)
		if err != nil {
			return
		}
		if b.String() != strings.ToLower(text) || (b.Winner() != xo.None) != (len(b.WinningLine()) >= line) {
			t.Fatalf("%q was read as %v, won by %v along %v", text, b, b.Winner(), b.WinningLine())
		}
		for _, cell := range b.Legal() {
			if next := b.After(cell); next.At(cell) != b.Turn() || mustParse(t, line, next.String()) != next {
				t.Fatalf("cell %d in %v gave %v", cell, b, next)
			}
		}
	})
}
