package yutnori

import (
	"fmt"
	"slices"
)

// MaxWins is where a running score stops, so that the next game can always start.
const MaxWins = 999_999

// Series is a run of games between the same sides.
type Series struct {
	// BestOf is 3 or 5 for a series that ends with a champion, and 0 for one that goes on.
	BestOf int `json:"bestOf,omitempty"`
	// Wins is the score before this game, so that an undo takes a result back too.
	Wins [MaxSides]int `json:"wins,omitzero"`
}

func (s Series) check() error {
	switch {
	case s.BestOf != 0 && s.BestOf != 3 && s.BestOf != 5:
		return fmt.Errorf("a series is the best of 3 or 5, not %d", s.BestOf)
	case slices.Min(s.Wins[:]) < 0 || slices.Max(s.Wins[:]) > MaxWins:
		return fmt.Errorf("a side has 0 to %d wins", MaxWins)
	}
	return nil
}

// LeadsOn tells whether a game belongs to a series that has a score, or will have, and no champion yet.
// A game from a position is worth going back to as well, even before its first move.
func (o Options) LeadsOn(s State) bool {
	series := o.Series
	if series.BestOf > 0 && s.Decided() {
		return series.Wins[s.Winner()] < series.BestOf/2
	}
	return series.Wins != [MaxSides]int{} || o.From != "" && !s.Over()
}
