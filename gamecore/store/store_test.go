package store

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

var errBroken = errors.New("broken")

type unwritable struct{ Files }

func (unwritable) Write(string, []byte) error { return errBroken }
func (unwritable) Remove(string) error        { return errBroken }

type unreadable struct{ Files }

func (unreadable) Read(string) ([]byte, error)   { return nil, errBroken }
func (unreadable) List(string) ([]string, error) { return nil, errBroken }

// newStore returns a store that must have reported just these problems when the test ends.
func newStore(t *testing.T, files Files, want ...Problem) *Store {
	t.Helper()
	var got []Problem
	t.Cleanup(func() {
		if !slices.Equal(got, want) {
			t.Errorf("reported %v, want %v", got, want)
		}
	})
	return New(files, func(p Problem) { got = append(got, p) })
}

func save(s *Store, name, text string) {
	s.Save(name, func() ([]byte, error) { return []byte(text), nil })
}

func checkNotLoaded(t *testing.T, s *Store, name string, decodeErr error) {
	t.Helper()
	if s.Load(name, func([]byte) error { return decodeErr }) {
		t.Errorf("%s was loaded", name)
	}
}

func TestSaveLoadAndRemove(t *testing.T) {
	s := newStore(t, Memory())
	save(s, "games/a", "text")
	var got string
	if !s.Load("games/a", func(data []byte) error { got = string(data); return nil }) || got != "text" {
		t.Errorf("loaded %q", got)
	}
	if names := s.List("games"); !slices.Equal(names, []string{"games/a"}) {
		t.Errorf("listed %q", names)
	}
	s.Remove("games/a")
	checkNotLoaded(t, s, "games/a", nil)
}

func TestEachDamagedFileIsKept(t *testing.T) {
	files := Memory()
	s := newStore(t, files, Problem{Damaged, "a.damaged-1"}, Problem{Damaged, "a.damaged-2"})
	for _, text := range []string{"first", "second"} {
		save(s, "a", text)
		checkNotLoaded(t, s, "a", errBroken)
		checkNotLoaded(t, s, "a", nil)
	}
	checkText(t, files, "a.damaged-1", "first")
	checkText(t, files, "a.damaged-2", "second")
}

func TestAFileThatCannotBeUsedIsLeftAlone(t *testing.T) {
	for name, c := range map[string]struct {
		wrap      func(Files) Files
		decodeErr error
		want      Trouble
	}{
		"newer":                 {func(f Files) Files { return f }, fmt.Errorf("wrapped: %w", ErrNewer), Newer},
		"unreadable":            {func(f Files) Files { return unreadable{f} }, nil, Unreadable},
		"damaged and read-only": {func(f Files) Files { return unwritable{f} }, errBroken, Unreadable},
	} {
		t.Run(name, func(t *testing.T) {
			files := Memory()
			mustWrite(t, files, "a", "original")
			s := newStore(t, c.wrap(files), Problem{c.want, "a"})
			for range 2 {
				checkNotLoaded(t, s, "a", c.decodeErr)
				save(s, "a", "replacement")
				s.Remove("a")
			}
			checkText(t, files, "a", "original")
			checkList(t, files, "", "a")
		})
	}
}

func TestAnUnreadableFolderIsReportedOnce(t *testing.T) {
	s := newStore(t, unreadable{Memory()}, Problem{Unreadable, "games"})
	if names := append(s.List("games"), s.List("games")...); len(names) > 0 {
		t.Errorf("listed %q", names)
	}
}

func TestOneWarningWhileUnwritableAndSavesResume(t *testing.T) {
	memory := Memory()
	disk := &struct{ Files }{unwritable{memory}}
	s := newStore(t, disk, Problem{Unwritable, "a"})
	save(s, "a", "waits")
	save(s, "b", "waits")
	s.Remove("a")
	disk.Files = memory
	save(s, "a", "kept")
	checkText(t, memory, "a", "kept")
}

func TestAFailedEncodingKeepsTheOldFile(t *testing.T) {
	files := Memory()
	s := newStore(t, files, Problem{Unwritable, "a"})
	save(s, "a", "old")
	s.Save("a", func() ([]byte, error) { return []byte("half"), errBroken })
	checkText(t, files, "a", "old")
}
