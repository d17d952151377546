package stats

import (
	"errors"
	"os"
	"testing"
	"time"

	"madang/gamecore/schedule"
	"madang/gamecore/store"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/text"
)

func TestRefreshingPublishesTheLedgerAndTheRankInWords(t *testing.T) {
	const entry = "history/yutnori/fe178061090baac0f14a.json"
	files, clock := store.Memory(), schedule.NewManual()
	env := &screen.Env{
		Book: words.Open(words.English), Clock: clock, Store: store.New(files, func(p store.Problem) { t.Error(p) }),
	}
	r := NewRatings(env)
	expect := func(want string) {
		t.Helper()
		if got := text.RankText(env, r.ledger.Now()); got != want {
			t.Errorf("the rank is %q, want %q", got, want)
		}
	}
	r.Refresh()
	expect("Going over the games…")
	clock.Advance(time.Second)
	expect("5 more games without help for a rank")

	game, err := os.ReadFile("../../../internal/testing/apptest/testdata/v1/" + entry)
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		err = errors.Join(err, files.Write("history/yutnori/"+name+".json", game))
	}
	if err != nil {
		t.Fatal(err)
	}
	r.Refresh()
	expect("Going over the games…")
	clock.Advance(time.Second)
	expect("할머니 · 12 geup")
	if len(r.ledger.Now().Mistakes()) == 0 {
		t.Error("the games have no mistakes")
	}
}
