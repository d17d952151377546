// Package today is the games' challenges of the day: how hard each is, which are done, and their one streak.
//
// A journey west, into a date already done, leaves the streak. One east by more than an hour forgives a missed
// date, or two if the zone moved by more than 24 hours. Each day done under a wrong clock stands in for one date
// that seems missed. Two cases cannot be told from a missed day: a clock that is ahead until the true date has
// reached those done under it, and one that is behind for a whole day on a date already done.
package today

import (
	"slices"
	"time"

	"madang/gamecore/backup"
	"madang/gamecore/store"
)

// Hardest is Sunday's difficulty. Monday's is 0.
const Hardest = 6

// Day is all that a challenge is made from.
type Day struct {
	// Number counts the days from 1 January 1970, by the player's calendar.
	Number int
	// Difficulty is from 0 to Hardest.
	Difficulty int
}

// Of returns the day of now's date, in now's own time zone, as it is for everyone.
func Of(now time.Time) Day {
	const firstWasThursday = 3
	number := int(dateOf(now))
	return Day{number, (number + firstWasThursday) % (Hardest + 1)}
}

// Week counts the weeks, so that a challenge can go through those of one difficulty.
func (d Day) Week() int { return d.Number / (Hardest + 1) }

// Date returns the day as 2027-02-07.
func (d Day) Date() string {
	text, _ := date(d.Number).MarshalText() // it never fails
	return string(text)
}

type done struct {
	Days Diary `json:"days,omitempty"`
	// Games has the dates on which each game's challenge was done: the first, and the latest few.
	Games map[string][]date `json:"games,omitempty"`
}

func (d done) Validate() error { return d.Days.Validate() }

var (
	file = store.Document[done]{Name: "today.json", Version: 1}
	// puzzlesFile is where 1.1.0 kept the days of yutnori's puzzle. It is read, and never written.
	puzzlesFile = store.Document[done]{Name: "yutnori.puzzles.json", Version: 1}
)

// Log is what a player has done.
type Log struct{ Store *store.Store }

func (l Log) read() done {
	known := file.Load(l.Store, store.Zero)
	l.addPuzzles(&known)
	return known
}

func (l Log) addPuzzles(known *done) {
	if len(known.Days) >= mostDays {
		return
	}
	earlier := puzzlesFile.Load(l.Store, store.Zero).Days
	known.Days = known.Days.Joined(earlier)
	for _, solved := range earlier {
		known.note("yutnori", solved.Date)
	}
}

func (d *done) note(game string, on date) {
	const mostDates = 8
	dates := d.Games[game]
	if slices.Contains(dates, on) {
		return
	}
	dates = append(dates, on)
	if len(dates) > mostDates {
		slices.Sort(dates[:mostDates])
		dates = slices.Delete(dates, 1, 2)
	}
	if d.Games == nil {
		d.Games = map[string][]date{}
	}
	d.Games[game] = dates
}

// Day is Of for one player, whose first challenge of a game is an easy one.
func (l Log) Day(game string, now time.Time) Day {
	day := Of(now)
	if dates := l.read().Games[game]; len(dates) == 0 || len(dates) == 1 && dates[0] == dateOf(now) {
		day.Difficulty = 0
	}
	return day
}

// Do notes that a game's challenge of now's date is done.
func (l Log) Do(game string, now time.Time) {
	file.Update(l.Store, store.Zero, func(known *done) {
		l.addPuzzles(known)
		known.Days = known.Days.with(now).Latest()
		known.note(game, dateOf(now))
	})
}

// IsDone tells whether a game's challenge of now's date is done.
func (l Log) IsDone(game string, now time.Time) bool {
	return slices.Contains(l.read().Games[game], dateOf(now))
}

// Streak returns how many days running some challenge has been done, up to today
// or yesterday. Neither a journey nor a wrong clock, once put right, breaks it.
func (l Log) Streak(now time.Time) int { return l.read().Days.streak(now) }

// BackupRule joins the days.
func BackupRule() backup.Rule {
	return backup.Join(file, func(ours *done, theirs done) backup.Tally {
		before := ours.Days
		ours.Days = before.Joined(theirs.Days).Latest()
		for game, dates := range theirs.Games {
			all := slices.Sorted(slices.Values(slices.Concat(ours.Games[game], dates)))
			delete(ours.Games, game)
			for _, on := range all {
				ours.note(game, on)
			}
		}
		return backup.Tally{backup.Days: ours.Days.Beyond(before)}
	})
}
