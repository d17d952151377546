package lesson

import (
	"madang/gamecore/history"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
)

// progress is all that is stored of the lesson.
type progress struct {
	Opened bool `json:"opened"`
}

var progressFile = store.Document[progress]{Name: "yutnori.lesson.json", Version: 1}

// IsDue tells whether to offer the lesson: to someone who has neither opened it nor had a game, saved or finished.
func IsDue(s *store.Store, saved *yutnori.Record) bool {
	shelf := history.Shelf{Store: s, Game: yutnori.Options{}.Game()}
	return saved == nil && !progressFile.Load(s, store.Zero).Opened && shelf.IsEmpty()
}

// NoteOpened ends the offer.
func NoteOpened(s *store.Store) {
	progressFile.Update(s, store.Zero, func(p *progress) { p.Opened = true })
}
