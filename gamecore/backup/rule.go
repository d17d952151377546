package backup

import (
	"bytes"
	"errors"
	"io/fs"
	"path"

	"madang/gamecore/store"
)

// Rule merges some of a backup's files into a store.
type Rule struct {
	// Patterns name its files, as for path.Match.
	Patterns []string
	// Check says why a file cannot be used. Merge is given only those that pass, and at least one.
	Check func(name string, data []byte) error
	// Merge must add nothing the second time, and lose nothing if it is killed between two writes.
	Merge func(to *Target, theirs Contents)
	// Bulky files come last, so that they are what a full browser leaves out.
	Bulky bool
}

func (r Rule) owns(name string) bool {
	for _, pattern := range r.Patterns {
		if matched, _ := path.Match(pattern, name); matched {
			return true
		}
	}
	return false
}

// Join returns the rule for a document. Join adds theirs to ours, which is zero if there
// is none, and counts what is new. A change that it does not count is one of Settings.
func Join[T any](file store.Document[T], join func(ours *T, theirs T) Tally) Rule {
	return Rule{
		Patterns: []string{file.Name},
		Check:    func(_ string, data []byte) error { return file.Decode(data, new(T)) },
		Merge: func(to *Target, contents Contents) {
			var theirs T
			_ = file.Decode(contents[file.Name], &theirs) // it has been checked
			ours := file.Load(to.Store, store.Zero)
			before, _ := file.Encode(ours) // a value that has no encoding differs from any that has
			added := join(&ours, theirs)
			if added.Total() == 0 {
				added = Tally{Settings: 1}
			}
			if after, err := file.Encode(ours); err != nil {
				to.leaveOut(added, err)
			} else if !bytes.Equal(before, after) {
				to.Put(Write{Name: file.Name, Data: after, Adds: added})
			}
		},
	}
}

// addMissing is the rule for every file that has no other.
var addMissing = Rule{
	Check: func(string, []byte) error { return nil },
	Merge: func(to *Target, theirs Contents) {
		for _, name := range theirs.Names() {
			to.PutIfMissing(Write{Name: name, Data: theirs[name], Adds: Tally{Settings: 1}})
		}
	},
}

// PutIfMissing is Put for a file that is otherwise left as it is.
func (t *Target) PutIfMissing(w Write) {
	if _, err := t.Store.Peek(w.Name); errors.Is(err, fs.ErrNotExist) {
		t.Put(w)
	}
}
