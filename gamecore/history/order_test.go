package history

import (
	"fmt"
	"testing"
	"time"

	"madang/gamecore/store"
)

func TestLaterGamesComeAfterOneThatEndedUnderAWrongClock(t *testing.T) {
	now := time.Date(2027, 2, 7, 10, 0, 0, 0, time.UTC)
	for name, earlierRelease := range map[string]bool{"this release": false, "an earlier one": true} {
		shelf := newShelf(t, store.Memory())
		shelf.Add(Entry{Ended: now.AddDate(1, 0, 0), Result: Lost}, []byte("[0]"))
		if earlierRelease {
			shelf.Store.Remove(shelf.LatestFile().Name)
		}
		for n := 1; n <= 2; n++ {
			shelf.Add(Entry{Ended: now.Add(time.Duration(n) * time.Hour), Result: Won, Score: n}, fmt.Appendf(nil, "[%d]", n))
		}
		entries := shelf.Entries(t.Context())
		if entries[0].Score != 2 || entries[1].Score != 1 || Total(entries).Streak != 2 || entries[0].Ended.Year() != 2027 {
			t.Errorf("filed by %s: %+v", name, entries)
		}
	}
}
