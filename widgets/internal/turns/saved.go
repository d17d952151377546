package turns

import (
	"fmt"

	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/turnbased"
	"madang/widgets/internal/screen"
)

// SavedTable is the table of the player's own game, which is saved as it goes. It implements screen.Progress.
type SavedTable[O record.Options[S], S record.State[S, M], M record.Move] struct {
	*Table[O, S, M]
	Slot     *saves.Slot[O, S, M]
	autosave *saves.Autosave[O, S, M]
}

// NewSavedTable returns a table that reads nothing until it is used.
func NewSavedTable[O record.Options[S], S record.State[S, M], M record.Move](
	env *screen.Env, rules turnbased.Definition[O, S, M], presenter Presenter[O, S, M],
) *SavedTable[O, S, M] {
	m, slot := newMatch(env, rules), saves.NewSlot[O, S, M](env.Store, env.Clock.Now, rules)
	autosave := saves.NewAutosave(m, slot)
	return &SavedTable[O, S, M]{tableFor(env, m, presenter), slot, autosave}
}

// Unfinished implements screen.Progress.
func (t *SavedTable[O, S, M]) Unfinished() bool { return t.Slot.Unfinished() }

// Open implements screen.Progress.
func (t *SavedTable[O, S, M]) Open() {
	t.leaveRoom()
	if found := t.autosave.OpenSaved(); !found {
		t.Start(t.Slot.Options())
	}
}

// Keeper implements screen.Progress.
func (t *SavedTable[O, S, M]) Keeper() saves.Keeper { return t.Slot }

// BringBack implements screen.Progress.
func (t *SavedTable[O, S, M]) BringBack(name string) {
	t.leaveRoom()
	if err := t.autosave.BringBack(name); err != nil { // another copy of the app has taken it
		t.Open()
	}
}

// PlayOn opens the first moves of a game that was reviewed as practice, played with the coach's help.
func (t *SavedTable[O, S, M]) PlayOn(other *record.Record[O, S, M], moves int) {
	t.leaveRoom()
	if err := t.autosave.PlayOn(other, moves); err != nil {
		t.Open()
		return
	}
	t.match.NoteHint()
}

// Reopen opens a game from History as itself, to be played on for places.
func (t *SavedTable[O, S, M]) Reopen(filed *record.Record[O, S, M]) {
	t.leaveRoom()
	t.autosave.Reopen(filed)
}

// Start opens a new game. The options must be valid.
func (t *SavedTable[O, S, M]) Start(options O) {
	t.leaveRoom()
	if err := t.autosave.Start(options); err != nil {
		panic(fmt.Sprintf("turns: a screen offered invalid options for %s: %v", options.Game(), err))
	}
}

// HasResult tells whether the player's own latest game is over.
func (t *SavedTable[O, S, M]) HasResult() bool {
	saved := t.Slot.Saved()
	return saved != nil && saved.State().Over()
}
