package tictactoe

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/internal/gametest"
)

func mustParse(t testing.TB, line int, text string) Board {
	t.Helper()
	b, err := ParseBoard(line, text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return b
}

func mustApply(t testing.TB, b Board, cell Cell) Board {
	t.Helper()
	next, err := b.Apply(cell)
	if err != nil {
		t.Fatalf("cell %d in %v: %v", cell, b, err)
	}
	return next
}

func legalCells(b Board) []Cell {
	if b.Over() {
		return nil
	}
	return slices.Collect(b.free().all)
}

// countGames returns the number of ways to play a board out, and notes it for each board on the way.
func countGames(t testing.TB, b Board, games map[Board]int) int {
	if games[b] == 0 {
		count := 0
		for _, cell := range legalCells(b) {
			count += countGames(t, mustApply(t, b, cell), games)
		}
		games[b] = max(count, 1)
	}
	return games[b]
}

func everySmallBoard(t testing.TB) map[Board]int {
	games := map[Board]int{}
	countGames(t, Board{variant: Variant{3, 3}}, games)
	return games
}

func TestRandomPlay(t *testing.T) {
	suite := gametest.Suite[Options, Board, Cell]{
		Options: []Options{DefaultOptions()}, Games: 50, MaxMoves: maxCells, Legal: legalCells, Describe: Board.String,
	}
	for _, v := range Variants() {
		suite.Options = append(suite.Options, Options{Size: v.Size, Line: v.Line, Tally: Tally{1, 2, 3}})
	}
	for cell := Cell(-2); cell < 35; cell++ {
		suite.Candidates = append(suite.Candidates, cell)
	}
	suite.Run(t)
}

func TestKnownCounts(t *testing.T) {
	games := everySmallBoard(t)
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
		line  int
		board string
		tally Tally
		run   []Cell
	}{
		"unfinished":             {3, "xo./.x./..o", Tally{}, nil},
		"draw":                   {3, "xox/xoo/oxx", Tally{Draws: 1}, nil},
		"the ninth move wins":    {3, "xox/oxo/oxx", Tally{X: 1}, []Cell{0, 4, 8}},
		"a rising diagonal":      {3, "xxo/xo./o..", Tally{O: 1}, []Cell{2, 4, 6}},
		"two lines at once":      {3, "xxx/xoo/xoo", Tally{X: 1}, []Cell{0, 1, 2}},
		"longer than needed":     {4, "xxxxx/oo.../oo.../...../.....", Tally{X: 1}, []Cell{0, 1, 2, 3, 4}},
		"a short diagonal":       {3, "..../..x./.xo./xo..", Tally{X: 1}, []Cell{6, 9, 12}},
		"no line round the edge": {3, "..xx/x.../oo../....", Tally{}, nil},
	} {
		b := mustParse(t, c.line, c.board)
		if tally, run := (Tally{}).After(b), b.WinningLine(); tally != c.tally || !slices.Equal(run, c.run) {
			t.Errorf("%s: tally %+v and line %v, want %+v and %v", name, tally, run, c.tally, c.run)
		}
	}
}

func TestNothingChangesAfterTheEnd(t *testing.T) {
	won := mustParse(t, 3, "xxx/oo./...")
	if next, err := won.Apply(5); err == nil || next != won {
		t.Errorf("a move after the win gave %v, %v", next, err)
	}
}

func TestParseTakesExactlyTheReachableBoards(t *testing.T) {
	reachable, accepted := everySmallBoard(t), 0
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

func TestOptions(t *testing.T) {
	const want = `{"size":3,"line":3,"computer":"medium","computerMark":"o"}`
	if got, err := json.Marshal(DefaultOptions()); err != nil || string(got) != want {
		t.Errorf("the defaults are stored as %s (%v)", got, err)
	}
	for _, bad := range []Options{
		{},
		{Size: 5, Line: 3},
		{Size: 3, Line: 3, Computer: "hard", ComputerMark: O},
		{Size: 3, Line: 3, Computer: Easy},
		{Size: 3, Line: 3, Tally: Tally{Draws: -1}},
	} {
		if _, err := bad.Start(0); err == nil {
			t.Errorf("%+v started", bad)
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
		if b.String() != strings.ToLower(text) || (b.Winner() != None) != (len(b.WinningLine()) >= line) {
			t.Fatalf("%q was read as %v, won by %v along %v", text, b, b.Winner(), b.WinningLine())
		}
		for _, cell := range legalCells(b) {
			if next := mustApply(t, b, cell); next.At(cell) != b.Turn() || mustParse(t, line, next.String()) != next {
				t.Fatalf("cell %d in %v gave %v", cell, b, next)
			}
		}
	})
}
