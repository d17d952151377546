package puzzle

import (
	"cmp"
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
	a.Days = days.joined(theirs.Days)
	a.trim()
	added := backup.Tally{}
	for solved := range setOf(a.Solved) {
		if !known[solved] {
			added[backup.Puzzles]++
		}
	}
	for _, solved := range a.Days {
		if !days.has(solved.Date) {
			added[backup.Days]++
		}
	}
	return added
}

// joined returns the days of both by date: in any other order they would pass for strays, and excuse missed days.
func (d diary) joined(other diary) diary {
	if len(d) == 0 {
		return other
	}
	isNews := func(theirs day) bool {
		covers := func(ours day) bool { return ours.Date == theirs.Date && ours.Streak >= theirs.Streak }
		return !slices.ContainsFunc(d, covers)
	}
	if !slices.ContainsFunc(latest(other), isNews) {
		return d
	}
	all := slices.Concat(d, other)
	slices.SortStableFunc(all, func(a, b day) int { return cmp.Or(cmp.Compare(a.Date, b.Date), b.Streak-a.Streak) })
	all = slices.CompactFunc(all, func(a, b day) bool { return a.Date == b.Date })
	for i := 1; i < len(all); i++ {
		if before := all[i-1]; before.Date+1 == all[i].Date {
			all[i].Streak = max(all[i].Streak, before.Streak+1)
		}
	}
	return all
}
