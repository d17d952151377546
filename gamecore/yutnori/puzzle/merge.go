package puzzle

import (
	"slices"

	"madang/gamecore/backup"
)

// BackupRule joins the solved puzzles and days.
func BackupRule() backup.Rule { return backup.Join(progressFile, (*achieved).join) }

// join is merge for another device's progress, which is not later than ours but beside it.
func (a *achieved) join(theirs achieved) backup.Tally {
	known, days := setOf(a.Solved), a.Days
	// What is new goes first, and so is the first to be forgotten.
	fresh := slices.DeleteFunc(theirs.Solved, func(solved key) bool { return known[solved] })
	a.Solved = slices.Concat(fresh, a.Solved)
	a.Days = days.Joined(theirs.Days)
	a.trim()
	added := backup.Tally{backup.Days: a.Days.Beyond(days)}
	for solved := range setOf(a.Solved) {
		if !known[solved] {
			added[backup.Puzzles]++
		}
	}
	return added
}
