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
	b.when(func() bool { return !slices.Contains(b.names, name) }, func() { b.names = append(b.names, name) })
	go func() {
		b.when(func() bool { return b.names[0] == name }, nil)
		write()
		b.when(func() bool { return true }, func() { b.names = b.names[1:] })
	}()
}

// drain returns once nothing is left to write.
func (b *backlog) drain() { b.when(func() bool { return len(b.names) == 0 }, nil) }

// when waits for a condition on the names, and then makes a change to them, if any.
func (b *backlog) when(ready func() bool, change func()) {
	b.changed.L.Lock()
	defer b.changed.L.Unlock()
	for !ready() {
		b.changed.Wait()
	}
	if change != nil {
		change()
		b.changed.Broadcast()
	}
}
