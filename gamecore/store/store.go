// Package store keeps a player's files, each replaced whole. Trouble with a
// file never stops play: it is reported once, and a failed write is tried again.
package store

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"sync"
	"sync/atomic"
)

// MaxFileSize is the largest file that a Store reads or writes, in bytes.
const MaxFileSize = 64 << 20

// ErrNewer is what a decoder returns for a format version that it does not know yet.
var ErrNewer = errors.New("written by a newer version of Madang")

// ErrClaimed says that another program is using what was asked for.
var ErrClaimed = errors.New("another copy of Madang is using it")

// Files is a place for named files. Names use forward slashes. It is safe for
// concurrent use, and a reader sees a write either whole or not at all.
type Files interface {
	// Read returns an error that wraps fs.ErrNotExist for a missing file.
	Read(name string) ([]byte, error)
	Write(name string, data []byte) error
	// Remove succeeds for a missing file.
	Remove(name string) error
	// List returns the full names of the files in a folder.
	List(folder string) ([]string, error)
	// All returns the full names of the files in every folder.
	All() ([]string, error)
	// Claim reserves a name for this program, until it releases it or ends. It fails with ErrClaimed.
	Claim(name string) (release func(), err error)
}

// Files that can do either of these let a huge file be set aside unread.
type (
	sizer interface {
		Size(name string) (int64, error)
	}
	renamer interface{ Rename(from, to string) error }
)

// Trouble is a kind of Problem.
type Trouble int

// The kinds of problem.
const (
	Damaged    Trouble = iota // the file was kept under another name
	Newer                     // the file is left alone, and not saved over
	Unreadable                // likewise
	Unwritable                // the disk is read-only or failing, and the write will be tried again
	Full                      // no space is left: the write will be tried again, or took space from the archive
)

// Problem is something to tell the player about a file.
type Problem struct {
	Trouble Trouble
	// Name is the file; for a damaged one, the name that it is now kept under.
	Name string
}

// Store adds to Files the care that every stored file needs.
type Store struct {
	files      *tracked
	report     func(Problem)
	backlog    *backlog
	background bool

	freeSpace func(Files, Shortage) (lost bool)
	freeing   sync.Mutex

	// warned lasts until the failed writes have succeeded.
	warned, metEmpty atomic.Bool

	mu                     sync.Mutex
	protected, unencodable map[string]bool
}

// New returns a store over files. It calls report on the goroutine that met the problem.
func New(files Files, report func(Problem)) *Store {
	return &Store{
		files: &tracked{Files: files, seen: map[string]sighting{}}, report: report, backlog: newBacklog(),
		protected: map[string]bool{}, unencodable: map[string]bool{},
	}
}

// Load hands a file to decode, and tells whether it was there and sound. A save
// that is still to be written counts as the file.
func (s *Store) Load(name string, decode func([]byte) error) bool {
	data, err := s.read(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return false
	case errors.Is(err, errOversized):
		s.setAside(name, false)
		return false
	case err != nil:
		s.protect(Problem{Unreadable, name})
		return false
	}
	switch err := decode(data); {
	case err == nil:
		return true
	case errors.Is(err, ErrNewer):
		s.protect(Problem{Newer, name})
	default:
		s.setAside(name, len(data) == 0)
	}
	return false
}

func (s *Store) read(name string) ([]byte, error) {
	c, waiting := s.backlog.waiting(name)
	switch {
	case !waiting || s.overtaken(c):
		return s.files.Read(name)
	case c.remove:
		return nil, fs.ErrNotExist
	}
	return bytes.Clone(c.data), nil
}

// List returns the names of the files in a folder, as it will be once every save is written.
func (s *Store) List(folder string) []string {
	// Asked first, so that a file which is written meanwhile is in one list or the other.
	present := s.backlog.presence()
	stored, err := s.files.List(folder)
	if err != nil {
		s.protect(Problem{Unreadable, folder})
	}
	return withChanges(stored, present, func(name string) bool { return path.Dir(name) == path.Clean(folder) })
}

// ChangedElsewhere tells whether another copy of the app has written a file
// since this store last read or wrote it. It never waits for a write.
func (s *Store) ChangedElsewhere(name string) bool { return s.files.changedElsewhere(name) }

func (s *Store) protect(p Problem) { s.reportOnce(s.protected, p) }

// IsProtected tells whether loading found a file newer or unreadable, so that it is never written over.
func (s *Store) IsProtected(name string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.protected[name]
}

func (s *Store) reportOnce(reported map[string]bool, p Problem) {
	s.mu.Lock()
	known := reported[p.Name]
	reported[p.Name] = true
	s.mu.Unlock()
	if !known {
		s.report(p)
	}
}

func (s *Store) warnOnce(p Problem) {
	if known := s.warned.Swap(true); !known {
		s.report(p)
	}
}

func (s *Store) resetWarning() { s.warned.Store(false) }
