package store

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// sparing fails a test that reads a huge file.
type sparing struct {
	*disk
	t *testing.T
}

func (s sparing) Read(name string) ([]byte, error) {
	if size, _ := s.Size(name); size > MaxFileSize {
		s.t.Errorf("%s was read", name)
	}
	return s.disk.Read(name)
}

func TestAHugeFileIsSetAsideUnread(t *testing.T) {
	files := sparing{&disk{root: t.TempDir()}, t}
	s := newStore(t, files, Problem{Damaged, "save.damaged-1"}, Problem{Damaged, "save.damaged-2"})
	for i, size := range []int64{MaxFileSize + 1, 500_000_000} {
		kept := fmt.Sprint("save.damaged-", i+1)
		save(s, "save", "text")
		if err := os.Truncate(filepath.Join(files.root, "save"), size); err != nil {
			t.Fatal(err)
		}
		if !s.ChangedElsewhere("save") {
			t.Error("the change went unseen")
		}
		checkNotLoaded(t, s, "save", nil)
		if got, err := files.Size(kept); got != size {
			t.Errorf("%s has %d bytes (%v)", kept, got, err)
		}
	}
	checkList(t, files, "", "save.damaged-1", "save.damaged-2")
}

func TestAFileTooLargeToLoadIsNotSaved(t *testing.T) {
	files := Memory()
	s := newStore(t, files, Problem{Unwritable, "save"})
	s.Save("save", func() ([]byte, error) { return make([]byte, MaxFileSize+1), nil })
	checkList(t, files, "")
}

func TestEmptyFilesHaveOneWarning(t *testing.T) {
	files := Memory()
	s := newStore(t, files, Problem{Damaged, "a.damaged-1"}, Problem{Damaged, "d.damaged-1"})
	for _, name := range []string{"a", "b", "c"} {
		mustWrite(t, files, name, "")
		checkNotLoaded(t, s, name, errBroken)
	}
	mustWrite(t, files, "d", "worth a look")
	checkNotLoaded(t, s, "d", errBroken)
	checkList(t, files, "", "a.damaged-1", "b.damaged-1", "c.damaged-1", "d.damaged-1")
}
