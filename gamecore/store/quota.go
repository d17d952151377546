package store

import (
	"errors"
	"runtime"
	"slices"
	"syscall"
)

// ErrQuota is what Files wrap when the app's own allowance is used up, as in a
// browser. Only then is space freed: a full disk is not the archive's doing.
var ErrQuota = errors.New("the storage quota is used up")

// Shortage is a write that did not fit.
type Shortage struct {
	// Bytes is how much the file grows.
	Bytes int
	// Urgent says that the file is at the top level, and so comes before any in a folder.
	Urgent bool
	// Fits tries the write again, and tells whether the shortage is over.
	Fits func() bool
}

// WhenFull has freeSpace called when a write meets ErrQuota. It works on the
// files that it is given, and tells whether it gave anything up. Call WhenFull
// before any Load or Save.
func (s *Store) WhenFull(freeSpace func(Files, Shortage) (lost bool)) { s.freeSpace = freeSpace }

// writeFreeingSpace reports nothing itself, since a report may call the store.
func (s *Store) writeFreeingSpace(name string, data []byte) (lost bool, err error) {
	return s.writeWithin(name, data, topLevel(name))
}

func (s *Store) writeWithin(name string, data []byte, urgent bool) (lost bool, err error) {
	err = s.files.Write(name, data)
	if !errors.Is(err, ErrQuota) || s.freeSpace == nil {
		return false, err
	}
	old, _ := s.files.peek(name) // a file that is not there grows by all its bytes
	s.freeing.Lock()
	defer s.freeing.Unlock()
	lost = s.freeSpace(s.files, Shortage{
		Bytes: len(data) - len(old), Urgent: urgent,
		Fits: func() bool {
			err = s.files.Write(name, data)
			return !errors.Is(err, ErrQuota)
		},
	})
	return lost, err
}

// IsFull tells whether a write failed for want of space.
func IsFull(err error) bool {
	const handleDiskFull, diskFull = 39, 112
	return errors.Is(err, ErrQuota) || errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) ||
		isWindowsError(err, handleDiskFull, diskFull)
}

func isWindowsError(err error, codes ...syscall.Errno) bool {
	var code syscall.Errno
	return runtime.GOOS == "windows" && errors.As(err, &code) && slices.Contains(codes, code)
}
