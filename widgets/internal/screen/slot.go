package screen

import (
	"fmt"

	"madang/gamecore/history"
	"madang/gamecore/record"
	"madang/gamecore/store"
)

// Slot holds a game's one live record, and keeps it saved and filed in the history.
type Slot[O record.Options[S], S record.State[S, M], M record.Move] struct {
	env       *Env
	name      string
	defaults  func() O
	summarise func(*record.Record[O, S, M]) history.Entry

	game    *record.Record[O, S, M]
	loaded  bool
	options *O
}

// NewSlot returns a slot that reads nothing until it is used. It calls
// summarise on a finished game, and fills in the entry's time and help itself.
func NewSlot[O record.Options[S], S record.State[S, M], M record.Move](
	env *Env, defaults func() O, summarise func(*record.Record[O, S, M]) history.Entry,
) *Slot[O, S, M] {
	return &Slot[O, S, M]{env: env, name: defaults().Game(), defaults: defaults, summarise: summarise}
}

func (s *Slot[O, S, M]) saveName() string { return s.name + ".save.json" }

func (s *Slot[O, S, M]) shelf() history.Shelf { return history.Shelf{Store: s.env.Store, Game: s.name} }

// Saved returns the live record, or nil if there is none.
func (s *Slot[O, S, M]) Saved() *record.Record[O, S, M] {
	if !s.loaded {
		s.loaded = true
		s.env.Store.Load(s.saveName(), func(data []byte) (err error) {
			s.game, err = record.Decode[O, S, M](data)
			return err
		})
	}
	return s.game
}

// Game returns the live record, which it starts with the last options if there is none.
func (s *Slot[O, S, M]) Game() *record.Record[O, S, M] {
	if s.Saved() == nil {
		s.Start(s.Options())
	}
	return s.game
}

// Unfinished tells whether a game has begun and not ended.
func (s *Slot[O, S, M]) Unfinished() bool {
	game := s.Saved()
	return game != nil && len(game.Moves()) > 0 && !game.State().Over()
}

// setUp is stored options. They are checked by starting a game with them.
type setUp[O record.Options[S], S any] struct {
	Options *O `json:"options"`
}

func (u setUp[O, S]) Validate() error {
	if u.Options == nil {
		return nil
	}
	_, err := (*u.Options).Start(0)
	return err
}

func (s *Slot[O, S, M]) setUpFile() store.Document[setUp[O, S]] {
	return store.Document[setUp[O, S]]{Name: s.name + ".setup.json", Version: 1}
}

// Options returns the options that were last remembered.
func (s *Slot[O, S, M]) Options() O {
	if s.options == nil {
		s.options = s.setUpFile().Load(s.env.Store, func() setUp[O, S] { return setUp[O, S]{} }).Options
	}
	if s.options == nil {
		return s.defaults()
	}
	return *s.options
}

// Remember keeps the options of the set-up sheet.
func (s *Slot[O, S, M]) Remember(options O) {
	s.Options() // reading first protects a newer version's file
	s.options = &options
	s.setUpFile().Save(s.env.Store, setUp[O, S]{s.options})
}

// Start replaces the live record with a new game. The options must be valid.
func (s *Slot[O, S, M]) Start(options O) {
	game, err := record.New[O, S, M](options, s.env.NewSeed())
	if err != nil {
		panic(fmt.Sprintf("screen: a screen offered invalid options for %s: %v", s.name, err))
	}
	s.Adopt(game)
}

// Adopt makes a record the live one, as a game of its own.
func (s *Slot[O, S, M]) Adopt(game *record.Record[O, S, M]) {
	s.Saved() // reading first protects a damaged or newer file
	s.game, game.Started = game, s.env.Clock.Now().UTC()
	s.Save()
}

// Play makes a move and saves the game. A real-time game plays on the record
// itself, and calls Save now and then and Finish at the end.
func (s *Slot[O, S, M]) Play(move M) error {
	if err := s.Game().Play(move); err != nil {
		return err
	}
	if s.game.State().Over() {
		s.Finish()
	} else {
		s.Save()
	}
	return nil
}

// Save writes the live record.
func (s *Slot[O, S, M]) Save() { s.env.Store.Save(s.saveName(), s.game.Encode) }

// Finish files the ended game in the history, and then saves it: a kill between
// the two reopens the game one move earlier, and loses nothing.
func (s *Slot[O, S, M]) Finish() {
	if encoded, err := s.game.Encode(); err == nil {
		entry := s.summarise(s.game)
		entry.Ended, entry.Help = s.env.Clock.Now().UTC(), s.game.Help
		s.shelf().Add(entry, encoded)
	}
	s.Save()
}

// Undo goes back to the first n moves. A finished game leaves the history again.
func (s *Slot[O, S, M]) Undo(n int) {
	undone := s.Game()
	s.game = undone.Prefix(n)
	s.game.Help.Undo = true
	s.Save()
	if !undone.State().Over() {
		return
	}
	if encoded, err := undone.Encode(); err == nil {
		s.shelf().Remove(encoded)
	}
}

// NoteHint marks the game in progress as played with the coach's help.
func (s *Slot[O, S, M]) NoteHint() {
	if game := s.Game(); !game.Help.Hints && !game.State().Over() {
		game.Help.Hints = true
		s.Save()
	}
}

// Replay decodes a record of the slot's game, and returns the screen that show makes of it.
func (*Slot[O, S, M]) Replay(encoded []byte, show func(*record.Record[O, S, M]) Screen) (Screen, error) {
	game, err := record.Decode[O, S, M](encoded)
	if err != nil {
		return nil, err
	}
	return show(game), nil
}

// ShareItem returns the menu item that shares the live record.
func (s *Slot[O, S, M]) ShareItem() MenuItem { return ShareItem(s.env, s.Game) }

// ShareItem returns the menu item that shares a record.
func ShareItem[O record.Options[S], S record.State[S, M], M record.Move](env *Env, game func() *record.Record[O, S, M]) MenuItem {
	return MenuItem{env.Say("share.title"), func() {
		if encoded, err := game().Encode(); err == nil {
			env.Share(game().Options().Game(), encoded)
		}
	}}
}
