package store

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
)

// watched calls before ahead of each write.
type watched struct {
	Files
	before func(name, text string)
}

func (w watched) Write(name string, data []byte) error {
	w.before(name, string(data))
	return w.Files.Write(name, data)
}

func TestSavingDoesNotWaitForAStalledDisk(t *testing.T) {
	var written []string
	files, stalled := Memory(), make(chan struct{})
	s := newStore(t, watched{files, func(name, _ string) {
		<-stalled
		written = append(written, name)
	}})
	s.WriteInBackground()
	want := []string{"bests", "history/game", "save", "preferences"}
	for _, name := range want {
		save(s, name, "text")
	}
	checkList(t, files, "")
	close(stalled)
	s.Flush()
	if !slices.Equal(written, want) {
		t.Errorf("wrote %q, want %q", written, want)
	}
}

func TestAFileIsNeverMoreThanOneSaveBehind(t *testing.T) {
	const saves = 1000
	var accepted atomic.Int64
	files, writing := Memory(), int64(0)
	s := newStore(t, watched{files, func(_, text string) {
		if writing++; text != fmt.Sprint(writing) || accepted.Load() > writing {
			t.Errorf("write %d is of save %s, with %d accepted", writing, text, accepted.Load())
		}
	}})
	s.WriteInBackground()
	for n := range saves {
		save(s, "a", fmt.Sprint(n+1))
		accepted.Add(1)
	}
	s.Flush()
	checkText(t, files, "a", fmt.Sprint(saves))
}

func TestBackgroundWritesComeBeforeWhatFollowsThem(t *testing.T) {
	files := Memory()
	s := newStore(t, files)
	s.WriteInBackground()
	save(s, "games/a", "text")
	if !s.Load("games/a", func([]byte) error { return nil }) {
		t.Error("a saved file was not loaded")
	}
	save(s, "games/b", "text")
	if names := s.List("games"); !slices.Equal(names, []string{"games/a", "games/b"}) {
		t.Errorf("listed %q", names)
	}
	save(s, "games/b", "again")
	s.Remove("games/b")
	s.Flush()
	checkList(t, files, "games", "games/a")
}

func TestAFailedBackgroundWriteIsReported(t *testing.T) {
	s := newStore(t, unwritable{Memory()}, Problem{Unwritable, "a"})
	s.WriteInBackground()
	save(s, "a", "lost")
	save(s, "b", "lost")
	s.Flush()
}
