package garden

import (
	"errors"
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"madang/gamecore/grid"
	"madang/resources/gardens"
)

// sample has its map on lines 10 to 19.
const sample = `; a comment
id = sample
name.en = Sample
name.ko = 보기
tip.en = One = one
tip.ko = 하나
stepMillis = 200
medals = 2 4 6
gate = 1
###.######
#..S.....#
#.o..j...#
#......o.#
#....c...#
#.###gg#.#
#.#.#..#.#
#.#.####.#
#..w....w#
###.######
`

func parse(t *testing.T, text string) Garden {
	t.Helper()
	g, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	clean := parse(t, sample)
	if clean.Tip.English != "One = one" || clean.Name.Korean != "보기" || clean.Medals != [3]int{2, 4, 6} {
		t.Errorf("read %+v", clean)
	}
	saved := "\uFEFF" + strings.TrimSpace(strings.ReplaceAll(sample, "\n", " \t\r\n\r\n"))
	if got := parse(t, saved); !reflect.DeepEqual(got, clean) {
		t.Errorf("read %+v", got)
	}
}

func TestABadFileIsRefusedWithItsLineAndCause(t *testing.T) {
	for _, c := range [][3]string{
		{"id = sample", "id = My garden", "line 2: id must be"},
		{"보기", "\xba\xb8", "line 4: the text is not UTF-8"},
		{"name.ko = 보기", "name.ko =", "line 4: name.ko has no value"},
		{"name.ko = 보기", "", "line 10: name.ko must be set"},
		{"tip.ko", "tip.en", "line 6: tip.en was already set on line 5"},
		{"stepMillis", "pace", `line 7: there is no setting "pace"`},
		{"200", "fast", `line 7: stepMillis: "fast" is not a whole number`},
		{"200", "5", "line 7: stepMillis must be from 80"},
		{"2 4 6", "2 4", "line 8: medals has 2 values, and takes 3"},
		{"2 4 6", "2 6 4", "line 8: medals must be three rising"},
		{"2 4 6", "2 4 60", "line 8: medals cannot be reached"},
		{"; a comment", "star = 1", "line 1: star must be from 5"},
		{"gate = 1", "", "line 10: gate must be the score"},
		{"gate = 1", "gate = 50", "line 9: gate cannot be reached"},
		{"gg", "..", "line 9: gate is set, but"},
		{"#..w....w#", "star = 9", "line 18: star must be set before the map"},
		{"#.o..j", "#.o..독", `line 12: '독' is not one of the signs`},
		{"#....c...#", "#....c..#", "line 14: this row has 9 signs, and the first has 10"},
		{"#....c...#", ".....c...#", "line 14: the gap in column 1 has no gap opposite"},
		{"#....c...#", "j....c...#", "line 14: the rim has 'j'"},
		{"..c..", "..S..", "line 14: there is a second snake"},
		{"..c..", "ccccc", "line 14: there are more than 4 chicks"},
		{"#..S", "#...", "line 10: the map has no snake"},
		{"#..S", "#.S.", "line 11: the snake needs two cells"},
		{"#......o.#", "#........#", "line 12: burrows come as one pair"},
		{"#......o.#", "#.......o#", "line 13: a burrow needs grass"},
		{"#......o.#", "#..o.....#", "line 13: the burrows are less than four"},
		{"#..S.....#\n#.o..j...#\n#......o.#", "#..S.j...#\n#.jjjj...#\n#........#", "line 11: the snake has no room"},
		{strings.TrimLeftFunc(sample, isNoWall), "", "line 9: there is no map"},
		{strings.TrimLeftFunc(sample, isNoWall), "###\n#S#\n###", "line 10: each side of a map"},
	} {
		_, err := Parse([]byte(strings.Replace(sample, c[0], c[1], 1)))
		if err == nil || !strings.HasPrefix(err.Error(), c[2]) {
			t.Errorf("with %q: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestLoadNamesTheFile(t *testing.T) {
	for want, files := range map[string]fstest.MapFS{
		"there is no garden":                     {},
		"b.txt: line 1: id must be set":          {"a.txt": {Data: []byte(sample)}, "b.txt": {}},
		"b.txt: id sample is also that of a.txt": {"a.txt": {Data: []byte(sample)}, "b.txt": {Data: []byte(sample)}},
	} {
		if _, err := Load(files); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestMedals(t *testing.T) {
	for score, want := range []Medal{NoMedal, NoMedal, Bronze, Bronze, Silver, Silver, Gold, Gold} {
		if got := parse(t, sample).Medal(score); got != want {
			t.Errorf("%d earns %v, want %v", score, got, want)
		}
	}
}

// reach returns the cells that can be walked to from the snake's first two, were one cell blocked.
func reach(g *Ground, blocked grid.Point, gatesOpen bool) map[grid.Point]bool {
	seen := map[grid.Point]bool{}
	var walk func(grid.Point)
	walk = func(p grid.Point) {
		if p == blocked || seen[p] || g.At(p) != Grass && (g.At(p) != Gate || !gatesOpen) {
			return
		}
		seen[p] = true
		for _, d := range grid.Directions() {
			walk(g.Next(p, d))
		}
	}
	walk(g.Start)
	walk(g.Start.Step(grid.Left))
	return seen
}

// checkFertile tries the slow way: food may fall just where no one cell stands between it and the snake.
func checkFertile(t *testing.T, plan Plan) {
	t.Helper()
	g, err := plan.Ground()
	if err != nil {
		t.Fatal(err)
	}
	for _, gatesOpen := range []bool{false, true} {
		all, cutOff := reach(g, grid.Point{X: -1}, gatesOpen), map[grid.Point]bool{}
		for blocked := range all {
			reached := reach(g, blocked, gatesOpen)
			for p := range all {
				cutOff[p] = cutOff[p] || p != blocked && !reached[p]
			}
		}
		for i := range g.Width * g.Height {
			p := grid.Point{X: i % g.Width, Y: i / g.Width}
			if want := all[p] && !cutOff[p] && g.At(p) == Grass; g.IsFertile(p, gatesOpen) != want {
				t.Errorf("%s, gates open %v: %v should be fertile: %v", plan.ID, gatesOpen, p, want)
			}
		}
	}
}

func TestFoodMayFallOnlyWhereItCanBeReachedAndLeftAgain(t *testing.T) {
	plan := parse(t, sample).Plan
	checkFertile(t, plan)
	g, _ := plan.Ground()
	walledIn, deadEnd, behindGates := grid.Point{X: 2, Y: 5}, grid.Point{X: 7, Y: 6}, grid.Point{X: 4, Y: 5}
	if g.IsFertile(walledIn, true) || g.IsFertile(deadEnd, true) || g.IsFertile(behindGates, false) ||
		!g.IsFertile(behindGates, true) {
		t.Errorf("fertile cells: %v", g.fertile)
	}
}

func TestTheTwelveGardensHaveEveryThing(t *testing.T) {
	all, err := Load(gardens.Files())
	if err != nil || len(all) != 12 {
		t.Fatalf("%d gardens: %v", len(all), err)
	}
	signs, stars := "", 0
	for _, g := range all {
		signs += strings.Join(g.Map, "")
		stars += g.Star
	}
	for _, sign := range allSigns {
		if !strings.ContainsRune(signs, sign) || stars == 0 {
			t.Errorf("no garden has %c, or none has a star", sign)
		}
	}
	checkFertile(t, all[len(all)-1].Plan)
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	first, _ := fs.ReadFile(gardens.Files(), "01-persimmon-yard.txt")
	f.Add(first)
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := Parse(data)
		var refusal *LineError
		switch {
		case err == nil:
			checkFertile(t, g.Plan)
		case !errors.As(err, &refusal) || refusal.Cause == "" || refusal.Line < 1 ||
			refusal.Line > 1+strings.Count(string(data), "\n"):
			t.Errorf("refused with %v", err)
		}
	})
}

func isNoWall(letter rune) bool { return letter != '#' }
