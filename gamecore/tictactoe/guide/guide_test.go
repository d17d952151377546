package guide

import (
	_ "embed"
	"slices"
	"testing"

	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
)

// follow plays a game, moving on from each tip, and returns the one that was due before each move.
func follow(t *testing.T, s *store.Store, kind tictactoe.Kind, moves ...string) (tips []Tip) {
	t.Helper()
	position, err := tictactoe.Options{Kind: kind, Size: 3, Line: 3}.Start(0)
	for _, move := range moves {
		tip := Load(s).Due(position)
		tips = append(tips, tip)
		if tip != NoTip {
			Teach(s, tip)
		}
		var cell tictactoe.Cell
		if err == nil {
			err = cell.UnmarshalText([]byte(move))
		}
		if err == nil {
			position, err = position.Apply(cell)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return tips
}

func TestEachRuleIsToldOnceWhenItFirstMatters(t *testing.T) {
	s := store.New(store.Memory(), func(p store.Problem) { t.Error(p) })
	for _, c := range []struct {
		kind  tictactoe.Kind
		moves []string
		want  []Tip
	}{
		{tictactoe.Classic, []string{"5", "1", "2"}, []Tip{Line, "", ""}},
		{tictactoe.Vanishing, []string{"2", "3", "4", "5", "9", "6", "7"}, []Tip{Three, "", "", "", "", "", Faint}},
		{
			tictactoe.Ultimate, []string{"15", "51", "14", "41", "16", "61", "99"},
			[]Tip{Boards, Sends, Slide, "", "", Claim, Free},
		},
	} {
		if got := follow(t, s, c.kind, c.moves...); !slices.Equal(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.kind, got, c.want)
		}
		if again := follow(t, s, c.kind, c.moves...); slices.Max(again) != NoTip {
			t.Errorf("%q: a second game was told %q", c.kind, again)
		}
	}
}

//go:embed testdata/tictactoe.preferences.json
var sample []byte

func TestVersion1Opens(t *testing.T) {
	var read preferences
	err := file.Decode(sample, &read)
	if err != nil || !slices.Equal(read.Taught, Taught{Three, Faint}) {
		t.Errorf("read %q, %v", read.Taught, err)
	}
}
