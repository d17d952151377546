package yutnori

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/internal/gametest"
)

func TestCases(t *testing.T) {
	for _, c := range []struct{ name, rules, position, throw, want string }{
		{"back-do from 1 stands on home", "standard", "1/w 1 backdo move", "", "20:19/w 2 - throw"},
		{"back-do on the centre", "standard", "23:27/w 1 backdo move", "", "27/w 2 - throw"},
		{"back-do on 15", "standard", "15:25/w 1 backdo move", "", "25/w 2 - throw"},
		{"back-do on home", "standard", "20:29/w 1 backdo move", "", "29/w 2 - throw"},
		{"a stack takes the latest way in", "standard", "15:14,25/w,w 1 do move", "",
			"15:25,15:25/w,w 2 - throw | 16,25/w,w 2 - throw"},
		{"a stack goes back together", "standard", "15:25,15:25/w,w 1 backdo move", "", "25,25/w,w 2 - throw"},
		{"diagonals meet on the centre", "standard", "27/23:22 1 do move", "", "23:27/w 1 - throw"},
		{"back-do on an empty board passes", "standard", "w/w 1 - throw", "backdo", "w/w 2 - throw"},
		{"yut comes before back-do", "standard", "w/w 1 backdo,yut move", "", "4/w 1 backdo move"},
		{"geol from 19 finishes", "standard", "19/w 1 geol move", "", "f/w 1 - won"},

		{"forced shortcut from 5", "family", "5/w 1 do move", "", "21/w 2 - throw"},
		{"forced shortcut from the centre", "family", "23:22/w 1 do move", "", "28/w 2 - throw"},
		{"a capture by yut earns nothing more", "family", "w/4 1 yut move", "", "4/w 2 - throw"},
		{"a capture by geol still earns", "family", "w/3 1 geol move", "", "3/w 1 - throw"},
		{"back-do is banked as do", "no-backdo", "w/w 1 - throw", "backdo", "w/w 1 do move"},
		{"back-do enters on home", "backdo-enters", "w,w/w,20:29 1 backdo move", "", "w,20:19/w,w 1 - throw"},
		{"but only on an empty board", "backdo-enters", "w,3/w,w 1 backdo move", "", "w,2/w,w 2 - throw"},
		{"home finishes", "home-finishes", "19/w 1 do move", "", "f/w 1 - won"},
		{"also by back-do", "home-finishes", "1/w 1 backdo move", "", "f/w 1 - won"},
		{"nak passes", "nak", "w/w 1 - throw", "nak", "w/w 2 - throw"},
		{"nak keeps the bank", "nak", "w/w 1 mo throw", "nak", "w/w 1 mo move"},
	} {
		rules, err := ParseRules(c.rules)
		if err != nil {
			t.Fatal(err)
		}
		if got := answer(t, mustParse(t, rules, c.position), c.throw); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestRouteOfAFinishLeavesTheBoard(t *testing.T) {
	for throw, rules := range map[Throw]Rules{Geol: Standard(), Do: {HomeFinishes: true}} {
		p := mustParse(t, rules, "19/w 1 do,geol move")
		if got := p.Route(Move{throw, 19, Finished}); !slices.Equal(got, []Station{Home, Finished}) {
			t.Errorf("%v: route %v", throw, got)
		}
	}
}

func TestImpossiblePositionsAreRefused(t *testing.T) {
	for text, cause := range map[string]string{
		"w/w 1 -":                     "four words",
		"w 1 - throw":                 "2 to 4 sides",
		"w,w/w 1 - throw":             "different numbers",
		"30/w 1 - throw":              "from 1 to 29",
		"15/w 1 - throw":              "15:14 or 15:25",
		"3:2/w 1 - throw":             "only 15, 20 and 23",
		"15:14,15:25/w,w 1 - throw":   "two ways in",
		"23:22/23:27 1 - throw":       "two sides",
		"w/w 3 - throw":               "seat",
		"w/w 1 nak move":              "never banked",
		"w/w 1 backdo move":           "nothing in the bank",
		"f/w 2 - throw":               "has finished",
		"w/w 1 - won":                 "has not won",
		"f/w 1 do won":                "no bank",
		"w,w,w,w,w/w,w,w,w,w 1 - won": "1 to 4 pieces",
	} {
		if _, err := ParsePosition(Standard(), text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}

func TestThrowFrequencies(t *testing.T) {
	const throws = 200_000
	for rules, chances := range map[Rules][Nak + 1]float64{
		Standard():         {.0384, .1152, .3456, .3456, .1296, .0256},
		{NoBackDo: true}:   {0, .1536, .3456, .3456, .1296, .0256},
		{EvenSticks: true}: {1. / 16, 3. / 16, 6. / 16, 4. / 16, 1. / 16, 1. / 16},
		{Nak: true}:        {.03648, .10944, .32832, .32832, .12312, .02432, .05},
	} {
		var counts [Nak + 1]float64
		for i := range throws {
			counts[rules.Cast(uint64(i/50), i%50)]++
		}
		for throw, chance := range chances {
			if odds := float64(rules.Odds()[throw]) / OddsTotal; math.Abs(odds-chance) > 1e-9 {
				t.Errorf("%+v: odds of %v are %v, want %v", rules, Throw(throw), odds, chance)
			}
			if math.Abs(counts[throw]-throws*chance) > 4*math.Sqrt(throws*chance*(1-chance)) {
				t.Errorf("%+v: %v fell %v times in %d", rules, Throw(throw), counts[throw], throws)
			}
		}
	}
}

func TestHighestOpeningThrowStarts(t *testing.T) {
	s, err := Options{Rules: Standard(), Sides: make([]Side, 3), OpeningThrow: true}.Start(0)
	for _, step := range []struct {
		seat  uint8
		throw Throw
	}{{0, Do}, {1, Geol}, {2, Geol}, {1, BackDo}, {2, Do}} {
		if err != nil || !s.InOpening() || s.Seat != step.seat {
			t.Fatalf("before %+v: seat %d, opening %v, %v", step, s.Seat, s.InOpening(), err)
		}
		s, err = s.Apply(Move{Throw: step.throw})
	}
	if got := s.String(); err != nil || s.InOpening() || got != "w,w,w,w/w,w,w,w/w,w,w,w 3 - throw" {
		t.Errorf("after the opening: %s, %v", got, err)
	}
}

func TestRandomPlayUnderEveryCombinationOfRules(t *testing.T) {
	suite := gametest.Suite[Options, State, Move]{
		Games: 1, MaxMoves: 5000,
		Describe: func(s State) string { return s.String() },
		Legal: func(s State) []Move {
			moves := s.AppendMoves(nil)
			for throw := range Nak + 1 {
				if s.Phase == Throwing && (throw != Nak || s.Rules.Nak) {
					moves = append(moves, Move{Throw: throw})
				}
			}
			return moves
		},
	}
	for combination := range MaxPieces << 7 {
		rules := Rules{Pieces: uint8(combination>>7) + 1}
		for bit, s := range rules.Switches() {
			*s.On = combination>>bit&1 == 1
		}
		suite.Options = append(suite.Options,
			Options{Rules: rules, Sides: make([]Side, 2+combination%3), OpeningThrow: combination%5 == 0})
	}
	for throw := range Nak + 2 {
		for from := range Finished + 1 {
			for to := range Finished + 1 {
				suite.Candidates = append(suite.Candidates, Move{throw, from, to})
			}
		}
	}
	suite.Run(t)
}

func FuzzPosition(f *testing.F) {
	f.Add("w,5,5,15:25/w,w,8,f 1 geol,yut move")
	f.Add("F/23:27/w 1 - WON")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := ParsePosition(Standard(), text)
		if err != nil {
			return
		}
		if mustParse(t, Standard(), p.String()) != p {
			t.Errorf("%v changes when written and read", p)
		}
		for next := range strings.SplitSeq(answer(t, p, ""), " | ") {
			if p.Phase == Moving {
				mustParse(t, Standard(), next)
			}
		}
	})
}

func mustParse(t *testing.T, rules Rules, text string) Position {
	t.Helper()
	p, err := ParsePosition(rules, text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p
}

// answer returns what follows a position: after the throw named, or else after every move.
func answer(t *testing.T, p Position, throwName string) string {
	t.Helper()
	moves := p.AppendMoves(nil)
	if throw, err := ParseThrow(throwName); err == nil {
		moves = []Move{{Throw: throw}}
	}
	var positions []string
	for _, move := range moves {
		next, err := p.Apply(move)
		if err != nil {
			t.Fatalf("%v in %v: %v", move, p, err)
		}
		positions = append(positions, next.String())
	}
	slices.Sort(positions)
	return strings.Join(slices.Compact(positions), " | ")
}

func TestMoveVectors(t *testing.T) {
	data, err := os.ReadFile("testdata/yut-moves.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		question, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
		words := strings.Fields(question)
		p := mustParse(t, Standard(), strings.Join(words[len(words)-4:], " "))
		if got := answer(t, p, words[len(words)-5]); got != want {
			t.Errorf("%s\n got %s\nwant %s", question, got, want)
		}
	}
}
