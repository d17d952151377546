package store

import (
	"slices"
	"sync"
)

// backlog runs writes on other goroutines, one at a time and in the order given.
type backlog struct {
	changed *sync.Cond
	// names are the files still to be written, each at most once.
	names []string
}

func newBacklog() *backlog { return &backlog{changed: sync.NewCond(&sync.Mutex{})} }

// add waits only for an earlier write of the same file, so that a kill finds
// no file more than one write behind.
func (b *backlog) add(name string, write func()) {
	b.changed.L.Lock()
	defer b.changed.L.Unlock()
	for slices.Contains(b.names, name) {
		b.changed.Wait()
	}
	b.names = append(b.names, name)
	go b.writeInTurn(name, write)
}

func (b *backlog) writeInTurn(name string, write func()) {
	b.changed.L.Lock()
	for b.names[0] != name {
		b.changed.Wait()
	}
	b.changed.L.Unlock()

	write()

	b.changed.L.Lock()
	defer b.changed.L.Unlock()
	b.names = b.names[1:]
	b.changed.Broadcast()
}

// drain returns once nothing is left to write.
func (b *backlog) drain() {
	b.changed.L.Lock()
	defer b.changed.L.Unlock()
	for len(b.names) > 0 {
		b.changed.Wait()
	}
}
