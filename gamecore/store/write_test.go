package store

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path"
	"slices"
	"sync"
	"syscall"
	"testing"
)

// fickle fails each write with its error, while it has one.
type fickle struct {
	Files
	mu      sync.Mutex
	err     error
	written []string
}

func (f *fickle) failWith(err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.err = err
}

func (f *fickle) Write(name string, data []byte) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.err != nil {
		return f.err
	}
	f.written = append(f.written, name)
	return f.Files.Write(name, data)
}

func checkLoads(t *testing.T, s *Store, name, want string) {
	t.Helper()
	var got string
	s.Load(name, func(data []byte) error { got = string(data); return nil })
	if got != want {
		t.Errorf("%s loads as %q, want %q", name, got, want)
	}
}

// inBothModes runs a test on stores that write at once, and in the background.
func inBothModes(t *testing.T, test func(t *testing.T, open func(Files, ...Problem) *Store)) {
	for name, background := range map[string]bool{"at once": false, "in the background": true} {
		t.Run(name, func(t *testing.T) {
			test(t, func(files Files, want ...Problem) *Store {
				s := newStore(t, files, want...)
				if background {
					s.WriteInBackground()
				}
				t.Cleanup(s.Flush)
				return s
			})
		})
	}
}

func TestFailedWritesAreTriedAgain(t *testing.T) {
	for name, heal := range map[string]func(*Store){
		"at a save": func(s *Store) { save(s, "other", "text") }, "at Retry": (*Store).Retry, "at Flush": (*Store).Flush,
	} {
		t.Run(name, func(t *testing.T) {
			inBothModes(t, func(t *testing.T, open func(Files, ...Problem) *Store) {
				disk := &fickle{Files: Memory(), err: &fs.PathError{Op: "write", Err: syscall.ENOSPC}}
				s := open(disk, Problem{Full, "history/won"})
				save(s, "history/won", "won")
				save(s, "history/undone", "won")
				save(s, "save", "old")
				save(s, "save", "new")
				s.Remove("history/undone")
				s.Flush()
				checkLoads(t, s, "save", "new")
				if names := s.List("history"); !slices.Equal(names, []string{"history/won"}) || !s.Unsaved() {
					t.Errorf("listed %q", names)
				}

				disk.failWith(nil)
				heal(s)
				s.backlog.drain()
				checkText(t, disk, "save", "new")
				written := slices.DeleteFunc(disk.written, func(name string) bool { return name == "other" })
				if !slices.Equal(written, []string{"save", "history/won"}) || s.Unsaved() {
					t.Errorf("wrote %q", written)
				}
			})
		})
	}
}

func TestAFailedRemovalIsTriedAgain(t *testing.T) {
	files := Memory()
	mustWrite(t, files, "history/a", "text")
	disk := &struct{ Files }{unwritable{files}}
	s := newStore(t, disk, Problem{Unwritable, "history/a"})
	s.Remove("history/a")
	checkNotLoaded(t, s, "history/a", nil)
	if names := s.List("history"); len(names) > 0 {
		t.Errorf("listed %q", names)
	}
	disk.Files = files
	s.Retry()
	checkList(t, files, "history")
}

func TestEachSpellOfTroubleHasOneWarning(t *testing.T) {
	inBothModes(t, func(_ *testing.T, open func(Files, ...Problem) *Store) {
		disk := &fickle{Files: Memory()}
		s := open(disk, Problem{Unwritable, "a"}, Problem{Unwritable, "a"})
		for _, err := range []error{errBroken, errBroken, nil, errBroken} {
			disk.failWith(err)
			save(s, "a", "text")
			save(s, "b", "text")
			s.Flush()
		}
	})
}

func TestOneFileThatNeverFitsHasOneWarning(t *testing.T) {
	files := Disk(t.TempDir())
	mustWrite(t, files, "history", "a file in the folder's place")
	s := newStore(t, files, Problem{Unwritable, "history/a"})
	for _, name := range []string{"history/a", "save", "history/b", "save"} {
		save(s, name, "text")
	}
	checkText(t, files, "save", "text")
}

func TestARetryYieldsToAnotherCopysLaterWrite(t *testing.T) {
	disk := &fickle{Files: Memory()}
	s := newStore(t, disk, Problem{Unwritable, "settings"})
	save(s, "settings", "first")
	save(s, "save", "first")
	mustWrite(t, disk.Files, "settings", "theirs, earlier")
	disk.failWith(errBroken)
	save(s, "settings", "ours")
	save(s, "save", "ours")
	mustWrite(t, disk.Files, "save", "theirs, later")
	if !s.ChangedElsewhere("save") {
		t.Error("the other copy's write went unseen")
	}
	checkLoads(t, s, "save", "theirs, later")
	disk.failWith(nil)
	s.Flush()
	checkText(t, disk, "settings", "ours")
	checkText(t, disk, "save", "theirs, later")
}

func TestSpaceIsFreedOnlyWithinAQuota(t *testing.T) {
	for cause, want := range map[error]int{ErrQuota: 1, syscall.ENOSPC: 0} {
		disk := &fickle{Files: Memory()}
		s, calls := newStore(t, disk, Problem{Full, "save"}), 0
		s.WhenFull(func(_ Files, shortage Shortage) bool {
			calls++
			disk.failWith(nil)
			if !shortage.Urgent || shortage.Bytes != 3 || !shortage.Fits() {
				t.Errorf("the shortage is %+v", shortage)
			}
			return true
		})
		save(s, "save", "one")
		disk.failWith(cause)
		save(s, "save", "onetwo")
		if calls != want || s.Unsaved() != (want == 0) {
			t.Errorf("%v: space was freed %d times", cause, calls)
		}
	}
}

func TestTheNewestContentAlwaysWins(t *testing.T) {
	inBothModes(t, func(t *testing.T, open func(Files, ...Problem) *Store) {
		disk := &fickle{Files: Memory()}
		s := open(disk)
		s.report = func(Problem) {}
		var players sync.WaitGroup
		names := []string{"a", "b", "history/c"}
		newest := make([]string, len(names))
		for i, name := range names {
			players.Add(1)
			go func() {
				defer players.Done()
				random := rand.New(rand.NewPCG(uint64(i), 0))
				for n := range 2000 {
					switch text := fmt.Sprint(n); random.IntN(8) {
					case 0:
						disk.failWith([]error{nil, errBroken}[random.IntN(2)])
					case 1:
						s.Remove(name)
						newest[i] = ""
					case 2:
						s.Retry()
					case 3, 4:
						save(s, name, text)
						newest[i] = text
					default:
						s.saveNewest(name, func() ([]byte, error) { return []byte(text), nil })
						newest[i] = text
					}
					checkLoads(t, s, name, newest[i])
					if listed := slices.Contains(s.List(path.Dir(name)), name); listed != (newest[i] != "") || s.ChangedElsewhere(name) {
						t.Errorf("%s, holding %q, is listed (%v) or seems changed", name, newest[i], listed)
					}
				}
			}()
		}
		players.Wait()
		disk.failWith(nil)
		s.Flush()
		for i, name := range names {
			if got, _ := disk.Read(name); string(got) != newest[i] || s.Unsaved() {
				t.Errorf("%s holds %q, want %q", name, got, newest[i])
			}
		}
	})
}
