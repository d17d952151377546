package puzzle

import (
	"slices"

	"madang/gamecore/store"
	"madang/gamecore/today"
)

// mostSolved keeps the file under 100 KB.
const mostSolved = 4000

var progressFile = store.Document[achieved]{Name: "yutnori.puzzles.json", Version: 1}

// achieved is what the file holds, each list oldest first.
type achieved struct {
	Solved []key `json:"solved,omitempty"`
	// Days are those of 1.1.0, which the one streak goes on from.
	Days today.Diary `json:"days,omitempty"`
}

// Validate refuses a streak that no player could have.
func (a achieved) Validate() error { return a.Days.Validate() }

// merge adds what only other has.
func (a *achieved) merge(other achieved) {
	known := setOf(a.Solved)
	for _, solved := range other.Solved {
		if !known[solved] {
			known[solved] = true
			a.Solved = append(a.Solved, solved)
		}
	}
	a.Days = a.Days.Joined(other.Days)
}

// trim forgets the oldest of what is over the bounds, but no puzzle of the set.
func (a *achieved) trim() {
	a.Days = a.Days.Latest()
	excess := len(a.Solved) - mostSolved
	if excess <= 0 {
		return
	}
	inSet := setOf(shippedKeys())
	a.Solved = slices.DeleteFunc(a.Solved, func(solved key) bool {
		if excess == 0 || inSet[solved] {
			return false
		}
		excess--
		return true
	})
}

func setOf(keys []key) map[key]bool {
	set := make(map[key]bool, len(keys))
	for _, k := range keys {
		set[k] = true
	}
	return set
}
