package setup

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/people"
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

func TestVersion2OfTheSpareSidesOpens(t *testing.T) {
	got := Reseat(gametest.Store(t, gametest.Samples(t, "testdata/v2")), games.Seat(games.Kim, games.Greedy), 3)
	if cousins := got.Sides[2]; cousins.Name != "사촌들" || len(cousins.Members) != 7 {
		t.Errorf("seated %+v", cousins)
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
					rapid.StringN(0, people.MaxName, -1).Draw(t, "name")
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

func TestASideComesBackWithoutThoseWhoHaveJoinedAnother(t *testing.T) {
	s := gametest.Store(t, store.Memory())
	options := Reseat(s, games.Seat(games.Kim, games.Greedy, games.Cousins), 2)
	options.Sides[0].Members = games.Cousins.Members[:1]
	if got := Reseat(s, options, 3).Sides[2].Members; !reflect.DeepEqual(got, games.Cousins.Members[1:]) {
		t.Errorf("came back with %v", got)
	}
}

func TestVersion1OfTheOpponentOpens(t *testing.T) {
	s := gametest.Store(t, gametest.Samples(t, "testdata/v1"))
	if got := Opponent(s, yutnori.DefaultOptions()); got != yutnori.Master {
		t.Errorf("the opponent is %s", got)
	}
}

func TestARoomLeavesNoSideToTheComputer(t *testing.T) {
	got := ForGuests(games.Seat(games.Cousins, games.Master)).Sides
	if want := []yutnori.Side{{Name: games.Cousins.Name}, {}}; !reflect.DeepEqual(got, want) {
		t.Errorf("seated %+v, want %+v", got, want)
	}
}
