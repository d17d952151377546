package saves

import (
	"madang/gamecore/record"
	"madang/gamecore/store"
)

// recordFile is a stored record, read once and then known.
type recordFile[O record.Options[S], S record.State[S, M], M record.Move] struct {
	store *store.Store
	name  string
	known bool
	game  *record.Record[O, S, M]
}

func (f *recordFile[O, S, M]) read() *record.Record[O, S, M] {
	if !f.known {
		f.known = true
		f.store.Load(f.name, func(data []byte) error {
			game, err := record.DecodeStored[O, S, M](data)
			if err == nil {
				f.game = game
			}
			return err
		})
	}
	return f.game
}

// refresh tells whether another copy of the app has put a sound record in the file.
func (f *recordFile[O, S, M]) refresh() bool {
	before := f.read()
	f.known = !f.store.ChangedElsewhere(f.name)
	return f.read() != before
}

func (f *recordFile[O, S, M]) write(game *record.Record[O, S, M]) {
	f.read() // reading first protects a damaged or newer file
	f.game = game
	f.store.Save(f.name, game.Encode)
}

func (f *recordFile[O, S, M]) remove() {
	f.game = nil
	f.store.Remove(f.name)
}
