package puzzle

import (
	"fmt"
	"slices"

	"madang/gamecore/store"
)

// The bounds of the file, which keep it under 100 KB.
const (
	mostSolved = 4000
	mostDays   = 100
)

var progressFile = store.Document[achieved]{Name: "yutnori.puzzles.json", Version: 1}

// achieved is what the file holds, each list oldest first.
type achieved struct {
	Solved []key `json:"solved,omitempty"`
	Days   diary `json:"days,omitempty"`
}

// Validate refuses a streak that no player could have.
func (a achieved) Validate() error {
	for _, solved := range a.Days {
		if solved.Streak < 1 {
			return fmt.Errorf("a solved day has a streak of %d", solved.Streak)
		}
	}
	return nil
}

// merge adds what only other has.
func (a *achieved) merge(other achieved) {
	known := setOf(a.Solved)
	for _, solved := range other.Solved {
		if !known[solved] {
			known[solved] = true
			a.Solved = append(a.Solved, solved)
		}
	}
	for _, solved := range latest(other.Days) {
		if !a.Days.has(solved.Date) {
			a.Days = append(a.Days, solved)
		}
	}
}

// trim forgets the oldest of what is over the bounds, but no puzzle of the set.
func (a *achieved) trim() {
	a.Days = latest(a.Days)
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

func latest(days diary) diary { return days[max(len(days)-mostDays, 0):] }

func setOf(keys []key) map[key]bool {
	set := make(map[key]bool, len(keys))
	for _, k := range keys {
		set[k] = true
	}
	return set
}
