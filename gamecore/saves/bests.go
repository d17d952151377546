package saves

import (
	"cmp"
	"slices"

	"madang/gamecore/history"
	"madang/gamecore/store"
)

// Best is the most that has been achieved in one kind of game.
type Best struct {
	Score int `json:"score,omitempty"`
	// Grade, in a game that has grades, is the best one, and Score the highest that had it.
	Grade  string `json:"grade,omitempty"`
	Losses int    `json:"losses,omitempty"`
}

func (b Best) beats(other Best) bool {
	return cmp.Or(b.rank()-other.rank(), cmp.Compare(b.Score, other.Score)) > 0
}

// rank orders the grades. They count before the score, which a retuned level may put out of reach.
func (b Best) rank() int { return slices.Index([]string{"", "E", "D", "C", "B", "A", "S"}, b.Grade) }

func (b Best) merge(other Best) Best {
	if other.beats(b) {
		b.Score, b.Grade = other.Score, other.Grade
	}
	b.Losses = max(b.Losses, other.Losses)
	return b
}

// Bests are a game's best scores. They are kept apart from the history, which can be cleared.
type Bests struct {
	store *store.Store
	file  store.Document[map[string]Best]
	known map[string]Best
}

// NewBests returns a game's best scores, which are read when first needed.
func NewBests(s *store.Store, game string) *Bests {
	return &Bests{store: s, file: store.Document[map[string]Best]{Name: game + ".best.json", Version: 1}}
}

// Of returns the best of one kind of game.
func (b *Bests) Of(kind string) Best {
	if b.known == nil {
		b.read()
	}
	return b.known[kind]
}

// With returns what the best of a game's kind would be with that game's score, and stores nothing.
func (b *Bests) With(entry history.Entry) Best {
	return b.Of(entry.Kind).merge(Best{Score: entry.Score, Grade: entry.Grade})
}

// Add counts a finished game, and tells whether it is the best of its kind.
func (b *Bests) Add(entry history.Entry) bool {
	b.read() // another copy of the app may have written since
	before, played := b.known[entry.Kind], Best{Score: entry.Score, Grade: entry.Grade}
	if entry.Result == history.Lost {
		played.Losses = before.Losses + 1
	}
	if after := before.merge(played); after != before {
		b.known[entry.Kind] = after
		b.file.Save(b.store, b.known)
	}
	return played.beats(before)
}

func (b *Bests) read() {
	stored := b.file.Load(b.store, func() map[string]Best { return map[string]Best{} })
	for kind, best := range b.known {
		stored[kind] = stored[kind].merge(best)
	}
	b.known = stored
}
