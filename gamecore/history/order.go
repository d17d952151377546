package history

import (
	"cmp"
	"slices"
	"time"

	"madang/gamecore/internal/yield"
	"madang/gamecore/store"
)

// A device's clock may be wrong for a while, so the order of games does not rest on it alone:
// each is filed after the one before, whatever the clock says.

// LatestFile holds the place in that order of the game that was last filed.
func (s Shelf) LatestFile() store.Document[time.Time] {
	return store.Document[time.Time]{Name: folderOf(s.Game) + ".latest.json", Version: 1}
}

func never() time.Time { return time.Time{} }

// orderFor returns the Order of a game that is filed now, and notes it.
func (s Shelf) orderFor(ended time.Time) (order time.Time) {
	s.LatestFile().Update(s.Store, never, func(latest *time.Time) {
		if ended.Before(*latest) {
			order = latest.Add(time.Nanosecond)
		}
		*latest = cmp.Or(order, ended)
	})
	return order
}

// SortsAt returns the entry's place in the order of games.
func (e Entry) SortsAt() time.Time { return cmp.Or(e.Order, e.Ended) }

// sort puts the newest first. An entry beyond the latest was filed by an earlier release, under
// a clock that was ahead: all that is known is that the later games come after it.
func (s Shelf) sort(entries []Entry) {
	latest := s.LatestFile().Load(s.Store, never)
	isStray := func(e Entry) int { return max(0, e.SortsAt().Compare(latest)) }
	slices.SortFunc(entries, func(a, b Entry) int {
		yield.ToBrowser()
		return cmp.Or(isStray(a)-isStray(b), b.SortsAt().Compare(a.SortsAt()), cmp.Compare(a.Name, b.Name))
	})
}
