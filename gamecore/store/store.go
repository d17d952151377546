// Package store keeps a player's files, each replaced whole. Trouble with a
// file never stops play: it is reported once, and nothing is thrown away.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"
)

// MaxFileSize is the largest file that a Store reads or writes, in bytes.
const MaxFileSize = 64 << 20

// ErrNewer is what a decoder returns for a format version that it does not know yet.
var ErrNewer = errors.New("written by a newer version of Madang")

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
}

// Trouble is a kind of Problem.
type Trouble int

// The kinds of problem.
const (
	Damaged    Trouble = iota // the file was kept under another name
	Newer                     // the file is left alone, and not saved over
	Unreadable                // likewise
	Unwritable                // the disk is full or read-only
)

// Problem is something to tell the player about a file.
type Problem struct {
	Trouble Trouble
	// Name is the file; for a damaged one, the name that it is now kept under.
	Name string
}

// Store adds to Files the care that every stored file needs.
type Store struct {
	files  Files
	report func(Problem)
	// backlog is nil while Save writes on its caller's goroutine.
	backlog *backlog

	mu        sync.Mutex
	protected map[string]bool
	warned    bool
}

// New returns a store over files. It calls report on the goroutine that met the problem.
func New(files Files, report func(Problem)) *Store {
	return &Store{files: files, report: report, protected: map[string]bool{}}
}

// WriteInBackground keeps Save from waiting for the disk, unless the same file
// is still being written. Call it before any other method, and Flush before exit.
func (s *Store) WriteInBackground() { s.backlog = newBacklog() }

// Flush waits until every save has been written.
func (s *Store) Flush() {
	if s.backlog != nil {
		s.backlog.drain()
	}
}

// Load hands a file to decode, and tells whether it was there and sound.
func (s *Store) Load(name string, decode func([]byte) error) bool {
	s.Flush()
	data, err := s.files.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return false
	}
	if err != nil {
		s.protect(Problem{Unreadable, name})
		return false
	}
	switch err := decode(data); {
	case err == nil:
		return true
	case errors.Is(err, ErrNewer):
		s.protect(Problem{Newer, name})
	default:
		s.setAside(name, data)
	}
	return false
}

// Save replaces a file with what encode returns, unless the file is protected.
// Files are written in the order in which they were saved.
func (s *Store) Save(name string, encode func() ([]byte, error)) {
	data, err := encode()
	if err != nil || s.isProtected(name) {
		s.warnOnce(name, err)
		return
	}
	write := func() { s.warnOnce(name, s.files.Write(name, data)) }
	if s.backlog == nil {
		write()
	} else {
		s.backlog.add(name, write)
	}
}

// Remove deletes a file, unless it is protected.
func (s *Store) Remove(name string) {
	s.Flush()
	if !s.isProtected(name) {
		s.warnOnce(name, s.files.Remove(name))
	}
}

// List returns the names of the files in a folder.
func (s *Store) List(folder string) []string {
	s.Flush()
	names, err := s.files.List(folder)
	if err != nil {
		s.protect(Problem{Unreadable, folder})
	}
	return names
}

func (s *Store) setAside(name string, data []byte) {
	for n := 1; ; n++ {
		kept := fmt.Sprintf("%s.damaged-%d", name, n)
		if _, err := s.files.Read(kept); err == nil {
			continue
		}
		if s.files.Write(kept, data) != nil || s.files.Remove(name) != nil {
			s.protect(Problem{Unreadable, name})
			return
		}
		s.report(Problem{Damaged, kept})
		return
	}
}

func (s *Store) protect(p Problem) {
	s.mu.Lock()
	known := s.protected[p.Name]
	s.protected[p.Name] = true
	s.mu.Unlock()
	if !known {
		s.report(p)
	}
}

func (s *Store) isProtected(name string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.protected[name]
}

func (s *Store) warnOnce(name string, err error) {
	if err == nil {
		return
	}
	s.mu.Lock()
	known := s.warned
	s.warned = true
	s.mu.Unlock()
	if !known {
		s.report(Problem{Unwritable, name})
	}
}
