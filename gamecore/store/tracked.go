package store

import (
	"errors"
	"hash/maphash"
	"io/fs"
	"sync"
)

var (
	errOversized    = errors.New("larger than any file of Madang's")
	fingerprintSeed = maphash.MakeSeed()
	absent          = fingerprint{known: true}
)

// fingerprint stands for what a file holds. The zero one says that this is not known.
type fingerprint struct {
	known, exists bool
	sum           uint64
}

// fingerprintOf takes the result of a read.
func fingerprintOf(data []byte, err error) fingerprint {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return absent
	case err != nil && !errors.Is(err, errOversized):
		return fingerprint{}
	}
	return fingerprint{known: true, exists: true, sum: maphash.Bytes(fingerprintSeed, data)}
}

// replaces tells whether the file has been written since it was earlier.
func (f fingerprint) replaces(earlier fingerprint) bool {
	return f.exists && earlier.known && f != earlier
}

// tracked are Files that remember what each held when we last read or wrote it.
// They compare content, as localStorage has no times and a disk's can be coarse.
type tracked struct {
	Files

	mu   sync.Mutex
	seen map[string]sighting
}

type sighting struct {
	held fingerprint
	// sent is our write that is under way.
	sent fingerprint
	// revision rises as each of our writes begins and ends.
	revision int
}

// peek reads a file without noting it.
func (t *tracked) peek(name string) ([]byte, error) {
	if files, ok := t.Files.(sizer); ok {
		if size, err := files.Size(name); err == nil && size > MaxFileSize {
			return nil, errOversized
		}
	}
	return t.Files.Read(name)
}

func (t *tracked) Read(name string) ([]byte, error) {
	revision := t.sighting(name).revision
	data, err := t.peek(name)
	held := fingerprintOf(data, err)
	t.note(name, func(s *sighting) {
		if s.revision == revision {
			s.held = held
		}
	})
	return data, err
}

func (t *tracked) Write(name string, data []byte) error {
	return t.alter(name, fingerprintOf(data, nil), func() error { return t.Files.Write(name, data) })
}

func (t *tracked) Remove(name string) error {
	return t.alter(name, absent, func() error { return t.Files.Remove(name) })
}

func (t *tracked) alter(name string, result fingerprint, do func() error) error {
	t.note(name, func(s *sighting) {
		s.sent = result
		s.revision++
	})
	err := do()
	t.note(name, func(s *sighting) {
		s.sent = fingerprint{}
		s.revision++
		if err == nil {
			s.held = result
		}
	})
	return err
}

func (t *tracked) changedElsewhere(name string) bool {
	before := t.sighting(name)
	now := fingerprintOf(t.peek(name))
	if t.sighting(name).revision != before.revision {
		return false // what was read may be a write of ours
	}
	return now.replaces(before.held) && now != before.sent
}

func (t *tracked) sighting(name string) sighting {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.seen[name]
}

func (t *tracked) note(name string, update func(*sighting)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := t.seen[name]
	update(&s)
	t.seen[name] = s
}
