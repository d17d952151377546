package people_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/people"
	"madang/gamecore/store"
)

func TestMain(m *testing.M) { gametest.RunSeeded(m) }

func TestANameIsOnePersonInAnyCaseOrSpacing(t *testing.T) {
	home := people.Household{Store: gametest.Store(t, store.Memory())}
	mina := gametest.Must(home.Add(" Mina Kim ", "tiger"))
	for name, want := range map[string]error{"minakim": people.ErrTaken, "MINA\u3000KIM": people.ErrTaken, "\t \t": people.ErrBlank} {
		if _, err := home.Add(name, ""); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", name, err, want)
		}
	}
	if all := home.List().People; !slices.Equal(all, []people.Person{mina}) || mina.Name != "Mina Kim" || mina.Face != people.Tiger {
		t.Errorf("the household is %+v", all)
	}
}

func TestANewSpellingKeepsAPersonsGames(t *testing.T) {
	home := people.Household{Store: gametest.Store(t, store.Memory())}
	first := gametest.Must(home.Add("Mina", ""))
	first.Name = "Minah"
	if err := home.Change(first); err != nil {
		t.Fatal(err)
	}
	second := gametest.Must(home.Add("Mina", ""))
	list := home.List()
	if list.Current(people.Named("mina")) != first || list.Current(second) != second || first.Is(second) || first.Face == second.Face {
		t.Errorf("the household is %+v", list)
	}
	second.Name = "minah"
	if err := home.Change(second); !errors.Is(err, people.ErrTaken) {
		t.Errorf("a taken name: %v", err)
	}
}

func TestStoredNamesOpenAsPeople(t *testing.T) {
	home := people.Household{Store: gametest.Store(t, gametest.Samples(t, "testdata/v1"))}
	if names := people.Names(home.List().People); !slices.Equal(names, []string{"Minah", "할머니", "준"}) {
		t.Errorf("the household is %q", names)
	}
	home.Remove(people.Named("준"))
	if names := people.Names(home.List().People); !slices.Equal(names, []string{"Minah", "할머니"}) {
		t.Errorf("after a removal it is %q", names)
	}
}

func TestASideIsStoredWithItsMembersAsNames(t *testing.T) {
	renamed := people.Named("Mina").With("", people.Tiger)
	renamed.Name = "Minah"
	for want, members := range map[string][]people.Person{
		`{"members":["Mina","준"]}`: people.AllNamed("Mina", "준"),
		`{"members":["Minah"],"ids":["` + string(renamed.ID) + `"],"faces":["tiger"]}`: {renamed},
	} {
		data := gametest.Must(json.Marshal(people.Side{Members: members}))
		var read people.Side
		if err := json.Unmarshal(data, &read); err != nil || string(data) != want || !slices.Equal(read.Members, members) {
			t.Errorf("%+v was stored as %s, and read as %+v: %v", members, data, read, err)
		}
	}
}

func TestWhoeverComesOrGoesTheNextIsNextAndThePastStays(t *testing.T) {
	everyone := people.AllNamed(strings.Fields("a b c d e")...)
	rapid.Check(t, func(t *rapid.T) {
		var side people.Side
		var past []people.Person
		t.Repeat(map[string]func(*rapid.T){
			"turn": func(*rapid.T) { past = append(past, side.PlayerAt(len(past))) },
			"change": func(t *rapid.T) {
				members := rapid.SliceOfDistinct(rapid.SampledFrom(everyone), rapid.ID).Draw(t, "members")
				next := side.PlayerAt(len(past))
				side = side.WithMembers(members, len(past))
				if now := side.PlayerAt(len(past)); side.Has(next) && now != next || len(members) > 0 && !side.Has(now) {
					t.Fatalf("%v was next, and now %v is", next, now)
				}
			},
			"": func(t *rapid.T) {
				var read people.Side
				if err := errors.Join(json.Unmarshal(gametest.Must(json.Marshal(side)), &read), side.Check(1000)); err != nil {
					t.Fatal(err)
				}
				for turn, player := range past {
					if read.PlayerAt(turn) != player {
						t.Fatalf("turn %d was %v's, and is %v's", turn, player, read.PlayerAt(turn))
					}
				}
			},
		})
	})
}

func TestDealingIsEvenAndSeatsNoBlank(t *testing.T) {
	sides := []people.Side{{Name: "Tigers"}, {Computer: "x"}, {Computer: "y"}}
	for count, want := range map[int][]int{1: {0, 0, 1}, 14: {0, 7, 7}, 25: {8, 8, 9}, 40: {12, 12, 12}} {
		some := people.AllNamed(" ")
		for i := range count {
			some = append(some, people.Named(strings.Repeat("a", i+1)))
		}
		dealt := people.Deal(sides, some, people.MaxMembers, rand.New(rand.NewPCG(1, 0)))
		sizes := []int{len(dealt[0].Members), len(dealt[1].Members), len(dealt[2].Members)}
		if slices.Sort(sizes); !slices.Equal(sizes, want) || dealt[0].Name != "Tigers" || dealt[2].IsPerson() != (want[0] > 0) {
			t.Errorf("%d people were dealt as %v", count, sizes)
		}
	}
}

func TestAMoveTakesAComputersSeatButNoFullOne(t *testing.T) {
	a, b := people.Named("a"), people.Named("b")
	sides := []people.Side{{Members: []people.Person{a}}, {Computer: "x"}}
	if _, err := people.Move(sides, b, 0, 1); !errors.Is(err, people.ErrFull) {
		t.Errorf("into a full side: %v", err)
	}
	if moved := gametest.Must(people.Move(sides, a, 1, 1)); people.SeatOf(moved, a) != 1 || !moved[1].IsPerson() || !sides[0].Has(a) {
		t.Errorf("%+v became %+v", sides, moved)
	}
}
