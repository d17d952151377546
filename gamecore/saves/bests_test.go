package saves

import (
	"testing"

	"madang/gamecore/history"
	"madang/gamecore/store"
)

func TestTwoCopiesOfTheAppKeepEachOthersBests(t *testing.T) {
	files := store.Memory()
	open := func() *Bests {
		bests := NewBests(store.New(files, func(p store.Problem) { t.Error(p) }), "game")
		bests.Of("a")
		return bests
	}
	one, other := open(), open()
	for i, c := range []struct {
		bests *Bests
		entry history.Entry
		best  bool
	}{
		{one, history.Entry{Kind: "a", Score: 9, Grade: "A"}, true},
		{other, history.Entry{Kind: "a", Score: 5, Grade: "C"}, false},
		{other, history.Entry{Kind: "a", Result: history.Lost}, false},
		{one, history.Entry{Kind: "a", Result: history.Lost}, false},
		{other, history.Entry{Kind: "b", Grade: "E"}, true},
		{one, history.Entry{Kind: "a", Score: 9, Grade: "A"}, false},
	} {
		if best := c.bests.Add(c.entry); best != c.best {
			t.Errorf("game %d: a new best is %v, want %v", i+1, best, c.best)
		}
	}
	if a, b := open().Of("a"), open().Of("b"); a != (Best{9, "A", 2}) || b != (Best{Grade: "E"}) {
		t.Errorf("stored %+v and %+v", a, b)
	}
}

func TestABetterGradeBeatsAHigherScore(t *testing.T) {
	bests := NewBests(store.New(store.Memory(), func(p store.Problem) { t.Error(p) }), "game")
	for _, entry := range []history.Entry{{Score: 9, Grade: "C"}, {Score: 5, Grade: "S"}, {Score: 20, Grade: "A"}} {
		bests.Add(entry)
	}
	if best := bests.Of(""); best != (Best{Score: 5, Grade: "S"}) {
		t.Errorf("the best is %+v", best)
	}
}
