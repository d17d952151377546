package puzzle

import (
	"slices"
	"time"
)

// day is a date whose puzzle was solved.
type day struct {
	Date date `json:"date"`
	// Zone is how many seconds the device's clock was ahead of UTC.
	Zone int `json:"zone"`
	// Streak is the streak that the day ended, so that older days can be forgotten.
	Streak int `json:"streak"`
}

// diary is the latest solved days, in the order of solving. No reading of the
// clock takes anything from it, so a streak is back as soon as the clock is right.
type diary []day

func (d diary) has(on date) bool {
	return slices.ContainsFunc(d, func(solved day) bool { return solved.Date == on })
}

// with returns the diary with now's date solved.
func (d diary) with(now time.Time) diary {
	_, zone := now.Zone()
	today := dateOf(now)
	if d.has(today) {
		return d
	}
	d = append(d, day{Date: today, Zone: zone, Streak: 1})
	d[len(d)-1].Streak = d.streakOn(today, zone)
	return d
}

func (d diary) streak(now time.Time) int {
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
func (d diary) streakOn(today date, zone int) (streak int) {
	for i, from := range d {
		if from.Date <= today {
			streak = max(streak, d.carried(i, today, zone))
		}
	}
	return streak
}

// carried returns what the streak of day i has become by today, or zero if it has broken.
func (d diary) carried(i int, today date, zone int) int {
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
