package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"madang/gamecore/internal/yield"
	"madang/gamecore/store"
)

// Kind is a kind of thing that a restore counts.
type Kind string

// The kinds.
const (
	Finished   Kind = "finished"
	Fuller     Kind = "fuller" // a game that History had in a lesser form
	Unfinished Kind = "unfinished"
	Cups       Kind = "cups"
	Bests      Kind = "bests"
	Puzzles    Kind = "puzzles"
	Days       Kind = "days"
	People     Kind = "people"
	Settings   Kind = "settings" // and any other file
)

// Kinds lists them in the order in which they are told.
var Kinds = []Kind{Finished, Fuller, Unfinished, Cups, Bests, Puzzles, Days, People, Settings}

// Tally counts things by kind.
type Tally map[Kind]int

// Total counts them all.
func (t Tally) Total() (total int) {
	for _, n := range t {
		total += n
	}
	return total
}

func (t Tally) add(more Tally) {
	for kind, n := range more {
		if n > 0 {
			t[kind] += n
		}
	}
}

// Report is what a restore did.
type Report struct {
	Added, LeftOut Tally
	// Cause is why the first thing was left out.
	Cause error
	// Damaged names the files that were damaged before they were backed up.
	Damaged []string
}

// Backup is a backup that has passed every check.
type Backup struct {
	shares  []share
	damaged []string
}

// share is the files that fall to one rule.
type share struct {
	Rule
	files Contents
}

// Open checks a backup, or says why it is refused. It writes nothing.
func Open(ctx context.Context, data []byte, rules []Rule, progress Progress) (*Backup, error) {
	contents, err := unpack(ctx, data, func(done, total int) { progress(done, 2*total) })
	if err != nil {
		return nil, err
	}
	b := &Backup{}
	rules = slices.Concat([]Rule{addMissing, Join(roomMemoryFile, joinRoomMemory)}, rules)
	for _, rule := range rules {
		b.shares = append(b.shares, share{rule, Contents{}})
	}
	for i, name := range contents.Names() {
		owner := b.shares[max(0, slices.IndexFunc(rules, func(r Rule) bool { return r.owns(name) }))]
		switch err := owner.Check(name, contents[name]); {
		case errors.Is(err, store.ErrNewer):
			return nil, fmt.Errorf("%s: %w", name, err)
		case err != nil:
			b.damaged = append(b.damaged, name)
		default:
			owner.files[name] = contents[name]
		}
		if err := yield.Poll(ctx); err != nil {
			return nil, err
		}
		progress(len(contents)+i+1, 2*len(contents))
	}
	return b, nil
}

// Restore merges the backup into a store. Calls of progress do not overlap, but come from any goroutine.
func (b *Backup) Restore(s *store.Store, progress Progress) Report {
	to := &Target{Store: s, progress: progress, report: Report{Added: Tally{}, LeftOut: Tally{}, Damaged: b.damaged}}
	for _, share := range b.shares {
		to.total += len(share.files)
	}
	for _, bulky := range []bool{false, true} {
		for _, share := range b.shares {
			if share.Bulky != bulky || len(share.files) == 0 {
				continue
			}
			to.goal += len(share.files)
			share.Merge(to, share.files)
			to.advance(len(share.files))
		}
	}
	return to.report
}

// Target is the store that a backup is being merged into.
type Target struct {
	// Store is for reading and removing. Writes go through Put, to be counted.
	Store *store.Store

	mu       sync.Mutex
	report   Report
	progress Progress
	// goal is what done will be when the present rule has finished.
	done, goal, total int
}

// Write is a file, and what the player gains by it.
type Write struct {
	Name string
	Data []byte
	Adds Tally
}

// Put writes a file, and tells whether it could. The report says either.
func (t *Target) Put(w Write) bool { return t.put(w) == nil }

func (t *Target) put(w Write) error {
	yield.ToBrowser()
	if err := t.Store.Put(w.Name, w.Data); err != nil {
		t.leaveOut(w.Adds, fmt.Errorf("%s: %w", w.Name, err))
		return err
	}
	t.advance(1)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.report.Added.add(w.Adds)
	return nil
}

// PutAll writes files that do not depend on each other, and tells which it could. It
// takes several at a time, so that a disk syncs them together, and stops when space runs out.
func (t *Target) PutAll(writes []Write) (written map[string]bool) {
	const atOnce = 32
	written = map[string]bool{}
	var full error
	for batch := range slices.Chunk(writes, atOnce) {
		if full != nil {
			for _, w := range batch {
				t.leaveOut(w.Adds, full)
			}
			continue
		}
		for i, err := range t.putTogether(batch) {
			written[batch[i].Name] = err == nil
			if store.IsFull(err) {
				full = err
			}
		}
	}
	return written
}

func (t *Target) putTogether(writes []Write) []error {
	errs := make([]error, len(writes))
	var group sync.WaitGroup
	for i, w := range writes {
		group.Add(1)
		go func() {
			defer group.Done()
			errs[i] = t.put(w)
		}()
	}
	group.Wait()
	return errs
}

func (t *Target) leaveOut(things Tally, cause error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.report.LeftOut.add(things)
	t.report.Cause = cmp.Or(t.report.Cause, cause)
}

func (t *Target) advance(files int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.done = min(t.done+files, t.goal)
	t.progress(t.done, t.total)
}
