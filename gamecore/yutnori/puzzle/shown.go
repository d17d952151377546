package puzzle

import (
	"slices"
	"time"

	"madang/gamecore/store"
	"madang/gamecore/yutnori"
)

const (
	// shownFor is how long an answer that was shown solves nothing. After that, finding it again is learning.
	shownFor  = 24 * time.Hour
	mostShown = 1000
)

// sighting is when the coach gave away a position's answer.
type sighting struct {
	Key  key       `json:"key"`
	When time.Time `json:"when"`
}

func (s sighting) isStale(now time.Time) bool { return now.Sub(s.When).Abs() >= shownFor }

var shownFile = store.Document[[]sighting]{Name: "yutnori.shown.json", Version: 1}

// NoteShown notes that the coach has given away a position's answer.
func (p *Progress) NoteShown(position yutnori.Position, now time.Time) {
	latest := sighting{keyOf(position), now.UTC()}
	shownFile.Update(p.store, store.Zero, func(all *[]sighting) {
		kept := slices.DeleteFunc(*all, func(s sighting) bool { return s.Key == latest.Key || s.isStale(now) })
		kept = append(kept, latest)
		*all = kept[max(0, len(kept)-mostShown):]
	})
}

// WasShown tells whether a position's answer was given away within a day, in any copy of the app.
func (p *Progress) WasShown(position yutnori.Position, now time.Time) bool {
	wanted := keyOf(position)
	return slices.ContainsFunc(shownFile.Load(p.store, store.Zero), func(s sighting) bool {
		return s.Key == wanted && !s.isStale(now)
	})
}
