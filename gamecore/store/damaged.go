package store

import (
	"errors"
	"fmt"
)

// setAside keeps a damaged file under a name of its own.
func (s *Store) setAside(name string, empty bool) {
	s.backlog.await(name)
	if c, waiting := s.backlog.waiting(name); waiting && !s.overtaken(c) {
		return // what was refused is not yet a file
	}
	kept := s.unusedName(name)
	if s.move(name, kept) != nil {
		s.protect(Problem{Unreadable, name})
		return
	}
	// A power cut can empty every file, and none of them has anything to rescue.
	told := empty && s.metEmpty.Load()
	if empty {
		s.metEmpty.Store(true)
	}
	if !told {
		s.report(Problem{Damaged, kept})
	}
}

func (s *Store) unusedName(name string) string {
	for n := 1; ; n++ {
		kept := fmt.Sprintf("%s.damaged-%d", name, n)
		if _, err := s.files.peek(kept); err != nil && !errors.Is(err, errOversized) {
			return kept
		}
	}
}

func (s *Store) move(from, to string) error {
	if files, ok := s.files.Files.(renamer); ok {
		return s.files.alter(from, absent, func() error { return files.Rename(from, to) })
	}
	data, err := s.files.peek(from)
	if err != nil {
		return err
	}
	lost, err := s.writeFreeingSpace(to, data)
	if lost {
		s.warnOnce(Problem{Full, to})
	}
	if err != nil {
		return err
	}
	return s.files.Remove(from)
}
