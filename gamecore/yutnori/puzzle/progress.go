package puzzle

import (
	"slices"

	"madang/gamecore/store"
	"madang/gamecore/yutnori"
)

// Progress is what a player has solved. It is for use on one goroutine.
type Progress struct {
	store *store.Store
	known achieved
	// solved indexes known.Solved, and is nil until the file has been read.
	solved map[key]bool
}

// NewProgress returns the progress in a store, which is read when first needed.
func NewProgress(s *store.Store) *Progress { return &Progress{store: s} }

// Solved tells whether a position has been solved, be it of the set or not.
func (p *Progress) Solved(position yutnori.Position) bool {
	p.readOnce()
	return p.solved[keyOf(position)]
}

// Solve notes that a position has been solved.
func (p *Progress) Solve(position yutnori.Position) {
	p.read() // another copy of the app may have written since
	p.saveWith(position)
}

// NextAfter returns an unsolved puzzle of a grade and a theme, if one is left. It looks on
// from the one with a position, or else from the first, and comes round to it last.
func (p *Progress) NextAfter(skipped yutnori.Position, grade Grade, theme Theme) (Puzzle, bool) {
	p.readOnce()
	set, keys := shipped(), shippedKeys()
	first := slices.Index(keys, keyOf(skipped)) + 1
	for n := range set {
		if i := (first + n) % len(set); set[i].Is(grade, theme) && !p.solved[keys[i]] {
			return set[i].clone(), true
		}
	}
	return Puzzle{}, false
}

// Count returns how many of the set's puzzles of a grade and a theme are solved, and how many there are.
func (p *Progress) Count(grade Grade, theme Theme) (solved, total int) {
	p.readOnce()
	keys := shippedKeys()
	for i, puzzle := range shipped() {
		if !puzzle.Is(grade, theme) {
			continue
		}
		total++
		if p.solved[keys[i]] {
			solved++
		}
	}
	return solved, total
}

func (p *Progress) readOnce() {
	if p.solved == nil {
		p.read()
	}
}

func (p *Progress) read() {
	p.take(progressFile.Load(p.store, func() achieved { return achieved{} }))
}

func (p *Progress) take(more achieved) {
	p.known.merge(more)
	p.known.trim()
	p.solved = setOf(p.known.Solved)
}

func (p *Progress) saveWith(solved yutnori.Position) {
	p.take(achieved{Solved: []key{keyOf(solved)}})
	progressFile.Save(p.store, p.known)
}
