package today

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// day is a date on which a challenge was done.
type day struct {
	Date date `json:"date"`
	// Zone is how many seconds the device's clock was ahead of UTC.
	Zone int `json:"zone"`
	// Streak is the streak that the day ended, so that older days can be forgotten.
	Streak int `json:"streak"`
}

// Diary is the latest solved days, in the order of solving. No reading of the
// clock takes anything from it, so a streak is back as soon as the clock is right.
type Diary []day

func (d Diary) has(on date) bool {
	return slices.ContainsFunc(d, func(solved day) bool { return solved.Date == on })
}

// with returns the diary with now's date solved.
func (d Diary) with(now time.Time) Diary {
	_, zone := now.Zone()
	today := dateOf(now)
	if d.has(today) {
		return d
	}
	d = append(d, day{Date: today, Zone: zone, Streak: 1})
	d[len(d)-1].Streak = d.streakOn(today, zone)
	return d
}

func (d Diary) streak(now time.Time) int {
	_, zone := now.Zone()
	today := dateOf(now)
	streak := d.streakOn(today, zone)
	// After a journey west, tomorrow may be solved already.
	for ahead := today + 1; d.has(ahead); ahead++ {
		streak = max(streak, d.streakOn(ahead, zone))
	}
	return streak
}

// streakOn returns the longest streak that some solved day carries to today.
func (d Diary) streakOn(today date, zone int) (streak int) {
	for i, from := range d {
		if from.Date <= today {
			streak = max(streak, d.carried(i, today, zone))
		}
	}
	return streak
}

// carried returns what the streak of day i has become by today, or zero if it has broken.
func (d Diary) carried(i int, today date, zone int) int {
	from := d[i]
	// A stray was solved after day i, yet not on a date since: the clock was
	// wrong. It stands in for a date that seems to have been missed.
	var between, strays, solvedToday int
	for j, other := range d {
		switch {
		case from.Date < other.Date && other.Date < today:
			between++
		case from.Date < other.Date && other.Date == today:
			solvedToday = 1
		case j > i:
			strays++
		}
	}
	missed := max(int(today-from.Date)-1-between, 0)
	excused := strays
	if between == 0 {
		excused += datesLostGoingEast(zone - from.Zone)
	}
	if missed > excused {
		return 0
	}
	return from.Streak + between + min(missed, strays) + solvedToday
}

// datesLostGoingEast is how many dates a traveller may have had no fair chance
// at, when the zone moved ahead by so many seconds. Summer time is no journey.
func datesLostGoingEast(shift int) int {
	if shift <= secondsAnHour {
		return 0
	}
	return (shift + secondsADay - 1) / secondsADay
}

// Joined returns the days of both by date: in any other order they would pass for strays, and excuse missed days.
func (d Diary) Joined(other Diary) Diary {
	if len(d) == 0 {
		return other
	}
	isNews := func(theirs day) bool {
		covers := func(ours day) bool { return ours.Date == theirs.Date && ours.Streak >= theirs.Streak }
		return !slices.ContainsFunc(d, covers)
	}
	if !slices.ContainsFunc(other.Latest(), isNews) {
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

// mostDays bounds a diary.
const mostDays = 100

// Latest returns the days that are kept.
func (d Diary) Latest() Diary { return d[max(len(d)-mostDays, 0):] }

// Validate refuses a streak that no player could have.
func (d Diary) Validate() error {
	for _, solved := range d {
		if solved.Streak < 1 {
			return fmt.Errorf("a solved day has a streak of %d", solved.Streak)
		}
	}
	return nil
}

// Beyond counts the days that another diary lacks.
func (d Diary) Beyond(other Diary) (count int) {
	for _, solved := range d {
		if !other.has(solved.Date) {
			count++
		}
	}
	return count
}
