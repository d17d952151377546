package rating

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"madang/gamecore/people"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
)

func TestAGameIsGradedAsItsReviewIs(t *testing.T) {
	forPlaces := between(yutnori.Side{}, yutnori.Side{}, rival)
	forPlaces.Rules = yutnori.Rules{Pieces: 3, Places: true, Nak: true}
	for _, options := range []yutnori.Options{between(yutnori.Side{}, rival), forPlaces} {
		d := newDevice(t)
		game := d.play(options, yutnori.Random)
		d.file(game)
		review, err := coach.Analyse(t.Context(), game, nil)
		if err != nil {
			t.Fatal(err)
		}
		var want [yutnori.MaxSides]Tally
		var mistakes []Mistake
		for i, state := range slices.Backward(yutnori.States(game)[:len(review.Steps)]) {
			step := review.Steps[i]
			if step.Choice && options.Sides[state.Seat].Computer == yutnori.Person {
				want[state.Seat] = want[state.Seat].plus(tallyOf(&state.Position, step))
				if step.Grade == coach.Mistake || step.Grade == coach.Blunder {
					mistakes = append(mistakes,
						Mistake{Position: state.Position, Played: game.Moves()[i], Lost: step.Lost})
				}
			}
		}
		for _, ledger := range []*Ledger{d.ledger(), d.ledger()} { // as judged, and as read from the file
			if got, _ := ledger.Seats(d.shelf().Entries(t.Context())[0]); got != want {
				t.Errorf("the seats have %v, and in the review %v", got, want)
			}
			if len(mistakes) == 0 || !slices.EqualFunc(ledger.Mistakes(), mistakes, isSameMistake) {
				t.Errorf("the mistakes are %v, and in the review %v", ledger.Mistakes(), mistakes)
			}
		}
	}
}

func isSameMistake(a, b Mistake) bool {
	return a.Position == b.Position && a.Played == b.Played && math.Abs(a.Lost-b.Lost) < 1e-5
}

func TestWhoseChoicesTheyAre(t *testing.T) {
	unnamed, mina := yutnori.Side{}, yutnori.Side{Name: " Mina"}
	team := yutnori.Side{Name: "Tigers", Members: people.AllNamed("Mina", "Jun", "")}
	for name, c := range map[string]struct {
		sides     []yutnori.Side
		elsewhere []int
		people    []string
		erring    []uint8
	}{
		"alone":              {[]yutnori.Side{unnamed, rival}, nil, []string{""}, []uint8{0}},
		"named":              {[]yutnori.Side{rival, mina}, nil, []string{"Mina"}, []uint8{1}},
		"two unnamed":        {[]yutnori.Side{unnamed, unnamed}, nil, nil, []uint8{0, 1}},
		"one of two named":   {[]yutnori.Side{unnamed, mina}, nil, []string{"Mina"}, []uint8{0, 1}},
		"on both sides":      {[]yutnori.Side{mina, mina}, nil, []string{"Mina"}, []uint8{0, 1}},
		"a team":             {[]yutnori.Side{team, rival}, nil, []string{"Jun", "Mina"}, []uint8{0}},
		"the host of a room": {[]yutnori.Side{unnamed, mina}, []int{1}, []string{"", "Mina"}, []uint8{0}},
		"its guest":          {[]yutnori.Side{unnamed, mina}, []int{0}, []string{"Mina"}, []uint8{1}},
		"a watcher":          {[]yutnori.Side{unnamed, rival}, []int{0}, nil, nil},
		"computers":          {[]yutnori.Side{rival, rival}, nil, nil, nil},
	} {
		d := newDevice(t)
		d.file(d.play(between(c.sides...), yutnori.Random), c.elsewhere...)
		ledger := d.ledger()
		var people []string
		var erring []uint8
		for _, person := range ledger.People() {
			people = append(people, person.Name)
		}
		for _, mistake := range ledger.Mistakes() {
			erring = append(erring, mistake.Position.Seat)
		}
		slices.Sort(people)
		slices.Sort(erring)
		if erring = slices.Compact(erring); !slices.Equal(people, c.people) || !slices.Equal(erring, c.erring) {
			t.Errorf("%s: it counts for %q, with mistakes of seats %v", name, people, erring)
		}
	}
}

func TestAGameWithHelpHasAShareAndCountsForNoRank(t *testing.T) {
	for name, help := range map[string]func(*yutnori.Record){
		"hints":    func(game *yutnori.Record) { game.Help.Hints = true },
		"undo":     func(game *yutnori.Record) { game.Help.Undo = true },
		"practice": func(game *yutnori.Record) { game.Practice = true },
	} {
		d := newDevice(t)
		game := d.play(between(yutnori.Side{}, rival), yutnori.Random)
		help(game)
		d.file(game)
		ledger := d.ledger()
		seats, _ := ledger.Seats(d.shelf().Entries(t.Context())[0])
		if len(ledger.People()) > 0 || seats[0].Choices == 0 || (len(ledger.Mistakes()) == 0) != game.Practice {
			t.Errorf("%s: %v, %v and %d mistakes", name, ledger.People(), seats, len(ledger.Mistakes()))
		}
	}
}

func TestARankFollowsThePersonThroughANewSpelling(t *testing.T) {
	d := newDevice(t)
	d.file(d.play(between(yutnori.Side{Name: "kim"}, rival), yutnori.Greedy))
	household, kim := people.Household{Store: d.store}, people.Named("Kim")
	household.Meet(kim)
	kim.Name, kim.Face = "Kimberly", people.Tiger
	if err := household.Change(kim); err != nil {
		t.Fatal(err)
	}
	d.file(d.play(between(yutnori.Side{Members: []people.Person{kim}}, rival), yutnori.Greedy))
	want := []Person{{Name: "Kimberly", Face: people.Tiger, Form: Form{Needed: fewestGames - 2}}}
	if got := d.ledger().People(); !reflect.DeepEqual(got, want) {
		t.Errorf("the people are %+v, want %+v", got, want)
	}
}
