package store

import (
	"fmt"
	"testing"
)

func TestAnotherCopysWriteIsNoticed(t *testing.T) {
	files := Disk(t.TempDir())
	ours, theirs := newStore(t, files), newStore(t, files)
	for _, step := range []struct {
		what string
		do   func()
		want bool
	}{
		{"a file that we never read", func() { save(theirs, "save", "0") }, false},
		{"finding none", func() { theirs.Remove("save"); checkLoads(t, ours, "save", "") }, false},
		{"their first save", func() { save(theirs, "save", "1") }, true},
		{"asking again", func() {}, true},
		{"our load", func() { checkLoads(t, ours, "save", "1") }, false},
		{"our save", func() { save(ours, "save", "2") }, false},
		{"their save of the same", func() { save(theirs, "save", "2") }, false},
		{"their undo", func() { save(theirs, "save", "1") }, true},
		{"our save over it", func() { save(ours, "save", "3") }, false},
	} {
		step.do()
		if got := ours.ChangedElsewhere("save"); got != step.want {
			t.Errorf("after %s: %v", step.what, got)
		}
	}
}

func TestAStalledWriteOfOursIsNoChange(t *testing.T) {
	for _, afterLanding := range []bool{false, true} {
		disk := newStalledDisk(Memory())
		disk.afterLanding = afterLanding
		mustWrite(t, disk.Files, "save", "1")
		s := newStore(t, disk)
		s.WriteInBackground()
		checkLoads(t, s, "save", "1")
		save(s, "save", "2")
		<-disk.stalled
		var byUs, byThem bool
		checkReturns(t, func() { byUs = s.ChangedElsewhere("save") })
		mustWrite(t, disk.Files, "save", "theirs")
		checkReturns(t, func() { byThem = s.ChangedElsewhere("save") })
		if byUs || !byThem {
			t.Errorf("landed %v: changed by us %v, by them %v", afterLanding, byUs, byThem)
		}
		close(disk.resumed)
		s.Flush()
	}
}

// interrupted runs a function in the middle of the next read.
type interrupted struct {
	Files
	during func()
}

func (i *interrupted) Read(name string) ([]byte, error) {
	during := i.during
	i.during = func() {}
	during()
	defer during()
	return i.Files.Read(name)
}

func TestOurWritesDuringAReadAreNoChange(t *testing.T) {
	disk, saves := &interrupted{Files: Memory()}, 0
	s := newStore(t, disk)
	saveAnother := func() {
		saves++
		save(s, "save", fmt.Sprint(saves))
	}
	saveAnother()
	disk.during = saveAnother
	if s.ChangedElsewhere("save") {
		t.Error("changed while it was asked")
	}
	disk.during = saveAnother
	checkLoads(t, s, "save", "4")
	if s.ChangedElsewhere("save") {
		t.Error("changed while it was loaded")
	}
}
