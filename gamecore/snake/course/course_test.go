package course

import (
	"slices"
	"testing"
	"time"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/snake"
	"madang/gamecore/snake/bot"
	"madang/gamecore/snake/garden"
	"madang/gamecore/store"
	"madang/gamecore/today"
	"madang/resources/gardens"
)

var (
	all    = Course(gametest.Must(garden.Load(gardens.Files())))
	monday = time.Date(2027, 2, 1, 12, 0, 0, 0, time.UTC)
)

func TestAMedalIsStoredWithTheBestAndAnotherGardenIsPractice(t *testing.T) {
	files := store.Memory()
	game := gametest.Must(bot.Play(all[0].Plan, 1))
	saves.NewBests(gametest.Store(t, files), "snake").Add(all.Summarise(game))
	if got := all.Progress(saves.NewBests(gametest.Store(t, files), "snake").Of); got[0] != garden.Gold || got.Won() != 1 {
		t.Errorf("medals %v", got)
	}
	easier := all.Options(0)
	easier.Garden.Medals = [3]int{1, 2, 3}
	if all.Summarise(game).Practice || !all.Summarise(gametest.Must(game.With(easier, 1))).Practice {
		t.Error("only the garden with goals of its own should be practice")
	}
}

func TestTheWayOn(t *testing.T) {
	const none, bronze, gold = garden.NoMedal, garden.Bronze, garden.Gold
	for _, c := range []struct {
		medals Progress
		open   []bool
		next   int
	}{
		{Progress{none, none, none}, []bool{true, false, false}, 0},
		{Progress{bronze, none, none}, []bool{true, true, false}, 1},
		{Progress{none, none, bronze}, []bool{true, false, true}, 0},
		{Progress{gold, gold, bronze}, []bool{true, true, true}, 2},
	} {
		open := []bool{c.medals.IsOpen(0), c.medals.IsOpen(1), c.medals.IsOpen(2)}
		if !slices.Equal(open, c.open) || c.medals.Next() != c.next {
			t.Errorf("%v: open %v, next %d", c.medals, open, c.medals.Next())
		}
	}
}

func TestTheDaysGetHarderAndVisitEveryGardenOnSeedsOfTheirOwn(t *testing.T) {
	places, seeds, before := map[int]bool{}, map[uint64]bool{}, 0
	for i := range 14 {
		options, seed := all.Daily(today.Of(monday.AddDate(0, 0, i)))
		place := all.Place(options)
		if i%7 == 0 && place > 1 || i%7 > 0 && place <= before {
			t.Errorf("day %d has garden %d, after %d", i, place, before)
		}
		places[place], seeds[seed], before = true, true, place
	}
	if len(places) != len(all) || len(seeds) != 14 {
		t.Errorf("%d gardens and %d seeds", len(places), len(seeds))
	}
}

func TestOnlyBronzeInTheDaysOwnGameDoesTheDay(t *testing.T) {
	options, seed := all.Daily(today.Of(monday))
	play := func(seed uint64) *snake.Record {
		return gametest.Must(gametest.Must(bot.Play(*options.Garden, seed)).With(options, seed))
	}
	won, practice := play(seed), play(seed)
	practice.Practice = true
	log := today.Log{Store: gametest.Store(t, store.Memory())}
	for name, game := range map[string]*snake.Record{
		"no medal":     gametest.Must(record.New[snake.Options, *snake.State, snake.Move](options, seed)),
		"another seed": play(1), "practice": practice,
	} {
		if all.Credit(log, game, monday); log.IsDone("snake", monday) {
			t.Fatalf("done by %s", name)
		}
	}
	tuesday := monday.AddDate(0, 0, 1)
	all.Credit(log, won, tuesday)
	all.Credit(log, won, monday)
	if !log.IsDone("snake", monday) || log.IsDone("snake", tuesday) {
		t.Errorf("Monday's game of %d points should do Monday, and only that", won.State().Score())
	}
}
