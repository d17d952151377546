package puzzle

import (
	"strconv"
	"strings"
	"testing"
	"time"
)

func at(t *testing.T, text string) time.Time {
	t.Helper()
	now, err := time.Parse("2006-01-02T15:04Z07:00", text)
	if err != nil {
		t.Fatal(err)
	}
	return now
}

// onDay reads a day of March 2027, with the zone if it is not Seoul's: "5", or "5-08:00".
// Days beyond the month run on into the next.
func onDay(t *testing.T, text string) time.Time {
	t.Helper()
	day, zone := text, "+09:00"
	if i := strings.LastIndexAny(text, "+-"); i > 0 {
		day, zone = text[:i], text[i:]
	}
	number, err := strconv.Atoi(day)
	if err != nil {
		t.Fatal(err)
	}
	return at(t, "2027-03-01T12:00"+zone).Add(time.Duration(number-1) * 24 * time.Hour)
}

func TestStreak(t *testing.T) {
	for _, c := range []struct {
		name, solved, now string
		want              int
	}{
		{"nothing solved", "", "1", 0},
		{"solved today", "1 2 3", "3", 3},
		{"today still open", "1 2 3", "4", 3},
		{"a day missed", "1 2 3", "5", 0},
		{"begun again", "1 2 3 5 6", "6", 2},
		{"solved twice", "1 2 2 2", "2", 2},

		{"east over the date line", "1-08:00 2-08:00", "4", 2},
		{"east, and on", "1-08:00 2-08:00 4 5", "5", 4},
		{"east as far as can be", "1-12:00 2-12:00 5+14:00", "5+14:00", 3},
		{"east, and two dates missed", "1-08:00 2-08:00", "5", 0},
		{"east, and a day missed later", "1-08:00 2 3 4", "6", 0},
		{"summer time", "1-08:00 2-08:00", "4-07:00", 0},
		{"west into yesterday", "1 2 3", "2-08:00", 3},
		{"west, and on", "1 2 3 2-08:00 4-08:00", "4-08:00", 4},
		{"west into an open date", "3 2-08:00", "4-08:00", 2},
		{"west, and a day missed", "1 2 3", "5-08:00", 0},

		{"clock ahead, and corrected", "1 2 3 400", "3", 3},
		{"clock ahead, and on", "1 2 3 400 4 5", "5", 5},
		{"clock ahead for days", "1 2 3 404 405", "6", 5},
		{"clock ahead for days, and on", "1 2 3 404 405 6 7", "7", 7},
		{"clock ahead, and days missed", "1 2 3 404", "7", 0},
		{"the wrong date comes round", "1 2 5 3 4 6", "6", 6},
		{"clock behind, and corrected", "1 2 3 -400", "4", 3},
		{"clock behind for days, and on", "1 2 3 -404 -403 6", "6", 6},
		{"clock a little behind", "1 2 3 4 5", "2", 5},
		{"clock behind fills no old gap", "1 2 4 5 6", "2", 2},
	} {
		r := newRig(t)
		for day := range strings.FieldsSeq(c.solved) {
			r.open().SolveDaily(onDay(t, day))
		}
		if got := r.open().Streak(onDay(t, c.now)); got != c.want {
			t.Errorf("%s: a streak of %d, want %d", c.name, got, c.want)
		}
	}
}

func TestLookingAtAWrongClockChangesNothing(t *testing.T) {
	progress := newRig(t).open()
	progress.SolveDaily(onDay(t, "1"))
	progress.SolveDaily(onDay(t, "2"))
	for _, wrong := range []string{"400", "-400"} {
		if progress.Streak(onDay(t, wrong)) != 0 || progress.DailySolved(onDay(t, wrong)) {
			t.Errorf("day %s counts as solved", wrong)
		}
	}
	if got := progress.Streak(onDay(t, "3")); got != 2 {
		t.Errorf("a streak of %d, want 2", got)
	}
}

func TestAStreakOutlastsTheDaysThatAreKept(t *testing.T) {
	const days = mostDays + 20
	r, first := newRig(t), onDay(t, "1")
	progress := r.open()
	for n := range days {
		progress.SolveDaily(first.AddDate(0, 0, n))
	}
	progress = r.open()
	if got := progress.Streak(first.AddDate(0, 0, days)); got != days || len(progress.known.Days) != mostDays {
		t.Errorf("a streak of %d from %d days kept", got, len(progress.known.Days))
	}
}
