package setup

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/internal/testing/games"
)

func TestMain(m *testing.M) { gametest.RunSeeded(m) }

func TestVersion1OfTheSpareSidesOpens(t *testing.T) {
	got := Reseat(gametest.Store(t, gametest.Samples(t, "testdata/v1")), games.Seat(games.Kim, games.Greedy), 4)
	if want := games.Seat(games.Kim, games.Greedy, games.Cousins, yutnori.Side{}); !reflect.DeepEqual(got, want) {
		t.Errorf("seated %+v, want %+v", got, want)
	}
}

func TestANewSeatIsLikeTheOneBeforeIt(t *testing.T) {
	got := Reseat(gametest.Store(t, store.Memory()), games.Seat(games.Kim, games.Master), 4)
	if want := games.Seat(games.Kim, games.Master, games.Master, games.Master); !reflect.DeepEqual(got, want) {
		t.Errorf("seated %+v, want %+v", got, want)
	}
}

func TestTeamsOutliveAnyChangeOfSeatsAndARestart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		files, options := store.Memory(), games.Seat(games.Kim, games.Cousins, games.Kim, games.Greedy)
		want := options.Clone().Sides
		t.Repeat(map[string]func(*rapid.T){
			"reseat": func(t *rapid.T) {
				options.First = uint8(len(options.Sides) - 1)
				options = Reseat(gametest.Store(t, files), options,
					rapid.IntRange(2, yutnori.MaxSides).Draw(t, "sides"))
			},
			"rename": func(t *rapid.T) {
				i, name := rapid.IntRange(0, len(options.Sides)-1).Draw(t, "seat"),
					rapid.StringN(0, yutnori.MaxName, -1).Draw(t, "name")
				options.Sides[i].Name, want[i].Name = name, name
			},
			"": func(t *rapid.T) {
				if _, err := options.Start(0); err != nil ||
					!reflect.DeepEqual(options.Sides, want[:len(options.Sides)]) {
					t.Fatalf("seated %+v of %+v: %v", options.Sides, want, err)
				}
			},
		})
	})
}

func TestKnownNamesAreNewestFirstAndBounded(t *testing.T) {
	s := gametest.Store(t, store.Memory())
	RememberNames(s, games.Seat(games.Kim, games.Cousins))
	RememberNames(s, games.Seat(games.Team("Lee 준"), yutnori.Side{Name: " "},
		yutnori.Side{Name: "Bot", Computer: yutnori.Master}))
	if got := fmt.Sprint(KnownNames(s)); got != "[Lee 준 Kim 미나]" {
		t.Errorf("got %s", got)
	}
	for i := range 100 {
		RememberNames(s, games.Seat(games.Team(fmt.Sprint(i))))
	}
	if got := KnownNames(s); len(got) != mostKnownNames || got[0] != "99" {
		t.Errorf("got %v", got)
	}
}

func TestTeamsAreDrawnEvenly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		options yutnori.Options
		people  int
		sizes   string
	}{
		{games.Seat(games.Kim, games.Cousins), 11, "[5 6]"},
		{games.Seat(games.Kim, games.Master, games.Cousins), 4, "[0 2 2]"},
		{games.Seat(games.Kim, games.Master), 11, "[5 6]"},
		{games.Seat(games.Kim, games.Cousins), 13, "[4 4 5]"},
		{games.Seat(games.Master, games.Master), 30, "[6 6 6 6]"},
		{games.Seat(games.Master, games.Master), 0, "[0 0]"},
	} {
		var people, dealt []string
		for i := range c.people {
			people = append(people, fmt.Sprintf("%02d", i))
		}
		drawn := DrawTeams(c.options, people, random)
		var sizes []int
		for _, side := range drawn.Sides {
			sizes, dealt = append(sizes, len(side.Members)), append(dealt, side.Members...)
		}
		shuffled := c.people < 10 || !slices.IsSorted(dealt)
		slices.Sort(sizes)
		slices.Sort(dealt)
		_, err := drawn.Start(0)
		if err != nil || !shuffled || fmt.Sprint(sizes) != c.sizes ||
			!slices.Equal(dealt, people[:min(c.people, MaxPeople)]) {
			t.Errorf("%d people: %+v, %v", c.people, drawn.Sides, err)
		}
	}
}
