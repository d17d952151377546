package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"
)

func mustWrite(t *testing.T, files Files, name, text string) {
	t.Helper()
	if err := files.Write(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func checkText(t *testing.T, files Files, name, want string) {
	t.Helper()
	if got, err := files.Read(name); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func checkList(t *testing.T, files Files, folder string, want ...string) {
	t.Helper()
	if got, err := files.List(folder); err != nil || !slices.Equal(got, want) {
		t.Errorf("%q lists %q (%v), want %q", folder, got, err, want)
	}
}

// checkFiles holds an empty Files to the interface's contract.
func checkFiles(t *testing.T, files Files) {
	t.Helper()
	checkList(t, files, "games")
	for _, name := range []string{"games/윷놀이", "games/a", "games/old/b", "games2/c", "top"} {
		mustWrite(t, files, name, "a longer first text")
		mustWrite(t, files, name, name)
		checkText(t, files, name, name)
	}
	checkList(t, files, "games", "games/a", "games/윷놀이")
	checkList(t, files, "", "top")
	for range 2 {
		if err := files.Remove("games/a"); err != nil {
			t.Error(err)
		}
	}
	if _, err := files.Read("games/a"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a removed file reads as %v", err)
	}
	checkWritersNeverMix(t, files)
}

func checkWritersNeverMix(t *testing.T, files Files) {
	t.Helper()
	// Each writer's text has a letter and a length of its own.
	textOf := func(letter byte) []byte { return bytes.Repeat([]byte{letter}, 500*int(letter)) }
	var writers sync.WaitGroup
	for _, letter := range []byte("abcd") {
		writers.Add(1)
		go func() {
			defer writers.Done()
			for range 10 {
				writeErr := files.Write("contested", textOf(letter))
				data, readErr := files.Read("contested")
				if err := errors.Join(writeErr, readErr); err != nil || len(data) == 0 || !bytes.Equal(data, textOf(data[0])) {
					t.Errorf("read %d bytes that are no writer's (%v)", len(data), err)
				}
			}
		}()
	}
	writers.Wait()
}

func TestMemory(t *testing.T) { checkFiles(t, Memory()) }

func TestDisk(t *testing.T) { checkFiles(t, Disk(filepath.Join(t.TempDir(), "not", "made"))) }

func TestAFailedWriteLeavesNothingBehind(t *testing.T) {
	files := Disk(t.TempDir())
	mustWrite(t, files, "folder/file", "kept")
	for _, name := range []string{"folder", "folder/file/under"} {
		if err := files.Write(name, nil); err == nil {
			t.Errorf("%s was written", name)
		}
	}
	checkList(t, files, "")
	checkText(t, files, "folder/file", "kept")
}

func TestOnlyOldScratchFilesAreSwept(t *testing.T) {
	root := t.TempDir()
	for name, age := range map[string]time.Duration{scratchPrefix + "old": 2 * time.Hour, scratchPrefix + "new": 0, "old": 2 * time.Hour} {
		path, then := filepath.Join(root, name), time.Now().Add(-age)
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, then, then)); err != nil {
			t.Fatal(err)
		}
	}
	mustWrite(t, Disk(root), "save", "")
	checkList(t, Disk(root), "", scratchPrefix+"new", "old", "save")
}

func TestALockedFileIsTriedForHalfASecond(t *testing.T) {
	locked := errors.New("locked")
	for name, c := range map[string]struct {
		failures      int
		failure, want error
		waited        time.Duration
	}{
		"for a moment":  {3, locked, nil, 7 * time.Millisecond},
		"for good":      {100, locked, locked, 511 * time.Millisecond},
		"another fault": {3, errBroken, errBroken, 0},
	} {
		var waited time.Duration
		tries := 0
		rename := func() error {
			tries++
			if tries <= c.failures {
				return c.failure
			}
			return nil
		}
		err := persist(rename, func(err error) bool { return errors.Is(err, locked) }, func(d time.Duration) { waited += d })
		if !errors.Is(err, c.want) || waited != c.waited {
			t.Errorf("%s: %v after %v", name, err, waited)
		}
	}
}
