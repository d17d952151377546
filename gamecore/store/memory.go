package store

import (
	"io/fs"
	"iter"
	"maps"
	"path"
	"slices"
	"sync"
)

// Memory returns an empty set of files that lasts as long as the program.
func Memory() Files { return &memory{files: map[string]string{}} }

type memory struct {
	claims sync.Map
	mu     sync.Mutex
	files  map[string]string // strings, so that no caller holds a file's own bytes
}

func (m *memory) Read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.files[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return []byte(data), nil
}

func (m *memory) Write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.files[name] = string(data)
	return nil
}

func (m *memory) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	return nil
}

func (m *memory) List(folder string) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return inFolder(maps.Keys(m.files), folder), nil
}

func (m *memory) All() ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Sorted(maps.Keys(m.files)), nil
}

func (m *memory) Claim(name string) (func(), error) {
	if _, taken := m.claims.LoadOrStore(name, true); taken {
		return nil, ErrClaimed
	}
	return func() { m.claims.Delete(name) }, nil
}

// inFolder lists a folder where names are flat keys, in the order that a disk would.
func inFolder(names iter.Seq[string], folder string) []string {
	var found []string
	for name := range names {
		if path.Dir(name) == path.Clean(folder) {
			found = append(found, name)
		}
	}
	slices.Sort(found)
	return found
}
