package store

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"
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

// stalledDisk holds each write, before or after it lands, until the test resumes it.
type stalledDisk struct {
	Files
	afterLanding bool
	stalled      chan struct{}
	resumed      chan struct{}
	written      []string
}

func newStalledDisk(files Files) *stalledDisk {
	return &stalledDisk{Files: files, stalled: make(chan struct{}, 100), resumed: make(chan struct{})}
}

func (d *stalledDisk) Write(name string, data []byte) error {
	d.written = append(d.written, name+" "+string(data))
	if d.afterLanding {
		defer d.stall()
	} else {
		d.stall()
	}
	return d.Files.Write(name, data)
}

func (d *stalledDisk) stall() {
	d.stalled <- struct{}{}
	<-d.resumed
}

// checkReturns fails if do waits for a disk that stays stalled.
func checkReturns(t *testing.T, do func()) {
	t.Helper()
	returned := make(chan struct{})
	go func() {
		defer close(returned)
		do()
	}()
	select {
	case <-returned:
	case <-time.After(time.Minute):
		t.Fatal("it waited for the disk")
	}
}

func TestSavingDoesNotWaitForAStalledDisk(t *testing.T) {
	disk, name := newStalledDisk(Memory()), Document[string]{Name: "setup", Version: 1}
	s := newStore(t, disk)
	s.WriteInBackground()
	name.Save(s, "K")
	<-disk.stalled
	checkReturns(t, func() {
		save(s, "history/game", "won")
		name.Save(s, "Ki")
		save(s, "save", "over")
		name.Save(s, "Kim")
		if got, listed := name.Load(s, func() string { return "" }), s.List("history"); got != "Kim" || len(listed) != 1 {
			t.Errorf("loaded %q and listed %q", got, listed)
		}
	})
	checkList(t, disk, "")
	close(disk.resumed)
	s.Flush()
	want := []string{`setup {"version":1,"data":"K"}`, "history/game won", `setup {"version":1,"data":"Kim"}`, "save over"}
	if !slices.Equal(disk.written, want) || s.Unsaved() {
		t.Errorf("wrote %q, want %q", disk.written, want)
	}
}

func TestASecondSaveOfOneFileWaitsForTheStalledFirst(t *testing.T) {
	disk := newStalledDisk(Memory())
	s := newStore(t, disk)
	s.WriteInBackground()
	save(s, "save", "move 1")
	<-disk.stalled
	go close(disk.resumed) // it runs once this goroutine waits, or soon after on another core
	s.Save("save", func() ([]byte, error) {
		checkText(t, disk, "save", "move 1")
		return []byte("move 2"), nil
	})
	s.Flush()
	if want := []string{"save move 1", "save move 2"}; !slices.Equal(disk.written, want) {
		t.Errorf("wrote %q, want %q", disk.written, want)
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
	save(s, "a", "waits")
	save(s, "b", "waits")
	s.Flush()
}
