package store

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// change is a write or a removal that is still to be made.
type change struct {
	name   string
	data   []byte
	remove bool

	// failed is set by a failed attempt, and over is what the file then held.
	failed bool
	over   fingerprint
}

// topLevel tells the files of play from the archive, which is in folders.
func topLevel(name string) bool { return !strings.Contains(name, "/") }

// backlog holds the newest change of each file until it is made. It hands them
// out one at a time: new ones in the order given, and then those to try again.
type backlog struct {
	mu      sync.Mutex
	changed sync.Cond

	newest map[string]*change
	// fresh and again may hold changes that are no longer the newest, which take skips.
	fresh, again []*change
	taken        *change
	// failing are the files whose last attempt failed.
	failing map[string]bool
	// working says that a goroutine is taking changes.
	working bool
}

func newBacklog() *backlog {
	b := &backlog{newest: map[string]*change{}, failing: map[string]bool{}}
	b.changed.L = &b.mu
	return b
}

// add replaces any earlier change of the file, whose place in line it keeps.
func (b *backlog) add(c change) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if earlier := b.newest[c.name]; earlier != nil && !earlier.failed && earlier != b.taken {
		*earlier = c
		return
	}
	b.newest[c.name] = &c
	b.fresh = append(b.fresh, &c)
}

// retry puts the failed changes back in line, those of play first.
func (b *backlog) retry() {
	b.mu.Lock()
	defer b.mu.Unlock()
	var play, archive []*change
	for _, name := range slices.Sorted(maps.Keys(b.failing)) {
		switch c := b.newest[name]; {
		case !c.failed:
		case topLevel(name):
			play = append(play, c)
		default:
			archive = append(archive, c)
		}
	}
	b.again = slices.Concat(play, archive)
}

// enlist tells whether the caller is to start a goroutine that takes changes.
func (b *backlog) enlist() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	needed := !b.working && len(b.fresh)+len(b.again) > 0
	b.working = b.working || needed
	return needed
}

// take returns the next change, which must then be settled.
func (b *backlog) take() (change, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for b.taken != nil {
		b.changed.Wait()
	}
	for _, line := range []*[]*change{&b.fresh, &b.again} {
		for len(*line) > 0 {
			c := (*line)[0]
			*line = (*line)[1:]
			if b.newest[c.name] == c {
				b.taken = c
				return *c, true
			}
		}
	}
	b.working = false
	b.changed.Broadcast()
	return change{}, false
}

// succeed settles the taken change, and tells whether that ended the trouble.
func (b *backlog) succeed() (healed bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	c := b.release()
	// A removal is how a player frees space.
	relieved := b.failing[c.name] || c.remove
	delete(b.failing, c.name)
	if b.newest[c.name] == c {
		delete(b.newest, c.name)
	}
	return relieved && len(b.failing) == 0
}

// fail settles the taken change, and keeps it.
func (b *backlog) fail(over fingerprint) {
	b.mu.Lock()
	defer b.mu.Unlock()
	c := b.release()
	c.failed, c.over = true, over
	b.failing[c.name] = true
}

func (b *backlog) release() *change {
	c := b.taken
	b.taken = nil
	b.changed.Broadcast()
	return c
}

// await returns once a file's newest change has had its first attempt.
func (b *backlog) await(name string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for b.newest[name] != nil && !b.newest[name].failed {
		b.changed.Wait()
	}
}

// drain returns once no goroutine is at work.
func (b *backlog) drain() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for b.working {
		b.changed.Wait()
	}
}

func (b *backlog) waiting(name string) (change, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if c := b.newest[name]; c != nil {
		return *c, true
	}
	return change{}, false
}

// presence tells, of each file with a change, whether it will exist.
func (b *backlog) presence() map[string]bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	present := make(map[string]bool, len(b.newest))
	for name, c := range b.newest {
		present[name] = !c.remove
	}
	return present
}

func (b *backlog) empty() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.newest) == 0
}
