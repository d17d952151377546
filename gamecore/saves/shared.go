package saves

import "madang/gamecore/record"

// File puts a game that was finished elsewhere in the history, once. The game in progress is left alone.
func (s *Slot[O, S, M]) File(game *record.Record[O, S, M]) {
	if encoded, err := game.Encode(); err == nil && !s.shelf().Has(encoded) {
		s.file(game)
	}
}
