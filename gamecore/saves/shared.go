package saves

import "madang/gamecore/record"

// File puts a game that was finished in a room in the history, once, with the seats
// that were played at other devices. The game in progress is left alone.
func (s *Slot[O, S, M]) File(game *record.Record[O, S, M], elsewhere ...int) {
	if encoded, err := game.Encode(); err == nil && !s.shelf().Has(encoded) {
		s.file(game, elsewhere...)
	}
}
