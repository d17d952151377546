package today

import (
	"errors"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"
	"time"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/store"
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
		log := newLog(t)
		for day := range strings.FieldsSeq(c.solved) {
			log.Do("snake", onDay(t, day))
		}
		if got := log.Streak(onDay(t, c.now)); got != c.want {
			t.Errorf("%s: a streak of %d, want %d", c.name, got, c.want)
		}
	}
}

func TestLookingAtAWrongClockChangesNothing(t *testing.T) {
	log := newLog(t)
	log.Do("snake", onDay(t, "1"))
	log.Do("snake", onDay(t, "2"))
	for _, wrong := range []string{"400", "-400"} {
		if log.Streak(onDay(t, wrong)) != 0 || log.IsDone("snake", onDay(t, wrong)) {
			t.Errorf("day %s counts as solved", wrong)
		}
	}
	if got := log.Streak(onDay(t, "3")); got != 2 {
		t.Errorf("a streak of %d, want 2", got)
	}
}

func TestAStreakOutlastsTheDaysThatAreKept(t *testing.T) {
	const days = mostDays + 20
	log, first := newLog(t), onDay(t, "1")
	for n := range days {
		log.Do("snake", first.AddDate(0, 0, n))
	}
	if got := log.Streak(first.AddDate(0, 0, days)); got != days || len(log.read().Days) != mostDays {
		t.Errorf("a streak of %d from %d days kept", got, len(log.read().Days))
	}
}

func newLog(t *testing.T) Log { return Log{gametest.Store(t, store.Memory())} }

func logWith(t *testing.T, sample string) Log {
	data, err := os.ReadFile(sample)
	files := store.Memory()
	if err := errors.Join(err, files.Write(path.Base(sample), data)); err != nil {
		t.Fatal(err)
	}
	return Log{gametest.Store(t, files)}
}

func TestAnyGameCarriesOnTheStreakOfThePuzzles(t *testing.T) {
	log := logWith(t, "../yutnori/puzzle/testdata/v1/yutnori.puzzles.json")
	if !log.IsDone("yutnori", onDay(t, "4")) || log.IsDone("snake", onDay(t, "4")) {
		t.Errorf("%+v", log.read())
	}
	log.Do("snake", onDay(t, "5"))
	log.Do("journey", onDay(t, "5"))
	if streak := log.Streak(onDay(t, "6")); streak != 4 {
		t.Errorf("a streak of %d", streak)
	}
}

func TestTheSampleOfVersionOneOpens(t *testing.T) {
	log := logWith(t, "testdata/v1/today.json")
	if log.Streak(onDay(t, "2")) != 2 || !log.IsDone("journey", onDay(t, "2")) {
		t.Errorf("%+v", log.read())
	}
}

func TestTheWeekGetsHarderButAFirstChallengeIsEasy(t *testing.T) {
	log, monday, sunday := newLog(t), onDay(t, "1"), onDay(t, "7")
	if Of(monday).Difficulty != 0 || Of(sunday).Difficulty != Hardest {
		t.Errorf("%+v and %+v", Of(monday), Of(sunday))
	}
	log.Do("snake", sunday)
	log.Do("journey", monday)
	if log.Day("snake", sunday).Difficulty != 0 || log.Day("journey", sunday) != Of(sunday) {
		t.Errorf("%+v", log.read())
	}
}
