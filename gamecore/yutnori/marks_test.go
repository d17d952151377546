package yutnori

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
)

func mustRules(t *testing.T, text string) Rules {
	t.Helper()
	rules, err := ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func mustMove(t *testing.T, text string) (move Move) {
	t.Helper()
	if err := move.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return move
}

func TestMarksAndPlaces(t *testing.T) {
	for _, c := range []struct{ name, rules, position, want string }{
		{"a pit", "pit=29", "w,28/w,w 1 do move", "1,28/w,w 2 - throw | w,w/w,w 2 - throw"},
		{"a twin", "twin=12", "w,10/w,12 1 gae move",
			"12,12/w,w 1 - throw | 2,10/w,12 2 - throw | w,27/w,12 2 - throw"},
		{"a jump", "jump=7-23", "4,f/w,w 1 geol move", "23:22,f/w,w 2 - throw"},
		{"a pit takes the stack", "pit=4", "3,3/w,w 1 do move", "w,w/w,w 2 - throw"},
		{"by back-do too", "pit=2", "3/w 1 backdo move", "w/w 2 - throw"},
		{"a back-do is lost with the last piece", "pit=4", "3/w 1 backdo,do move", "2/w 1 do move | w/w 2 - throw"},
		{"passing a mark does nothing", "pit=1,jump=2-9", "w/w 1 geol move", "3/w 2 - throw"},
		{"a twin of a new piece", "twin=1", "w,w,w/w,w,w 1 do move", "w,1,1/w,w,w 2 - throw"},
		{"a twin needs a waiting piece", "twin=1", "w,f/w,w 1 do move", "1,f/w,w 2 - throw"},
		{"a twin takes the way in", "twin=15", "w,25/w,w 1 do move", "1,25/w,w 2 - throw | 15:25,15:25/w,w 2 - throw"},
		{"a jump catches", "jump=1-15", "w/15:25 1 do move", "15:14/w 1 - throw"},
		{"with no double bonus", "family,jump=4-9", "w/9 1 yut move", "9/w 2 - throw"},
		{"a jump back to the start of the move", "jump=4-3", "3,3/w,w 1 do move", "3,3/w,w 2 - throw"},
		{"a jump to home", "jump=1-20", "w/w 1 do move", "20:19/w 2 - throw"},
		{"which may finish", "home-finishes,jump=1-20", "w/w 1 do move", "f/w 1 - won"},
		{"a finished side loses its bank", "places", "20:19/w/w 1 do,yut move", "f/w/w 2 - throw"},
		{"and is passed over", "places", "f/w/w 3 do move", "f/w/1 2 - throw"},
		{"one side left ends the game", "places", "f/20:19/w 2 do move", "f/f/w 2 - won"},
		{"two sides have no more places", "places", "20:19/w 1 do move", "f/w 1 - won"},
	} {
		if got := answer(t, mustParse(t, mustRules(t, c.rules), c.position), ""); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestPresetsAndMarksAddUp(t *testing.T) {
	for _, text := range []string{"festival", "twin=12, FAMILY,pit=29", "pit=29,festival"} {
		if got := mustRules(t, text); got != Festival() {
			t.Errorf("%s: %+v", text, got)
		}
	}
}

func TestImpossibleBoardsAreRefused(t *testing.T) {
	for text, cause := range map[string]string{
		"pit=20":                        ErrMarkOnHome.Error(),
		"jump=7-7":                      ErrJumpTarget.Error(),
		"jump=7-30":                     ErrJumpTarget.Error(),
		"jump=7-f":                      ErrJumpTarget.Error(),
		"pit=23,jump=7-23":              ErrJumpTarget.Error(),
		"jump=7-23,twin=23":             ErrJumpTarget.Error(),
		"jump=7-12,festival":            ErrJumpTarget.Error(),
		"festival,twin=29":              ErrTwoMarks.Error(),
		"pit=1,pit=2,pit=3,pit=4,pit=5": ErrNoWayHome.Error(),
		"pit=0":                         "from 1 to 29",
		"twin=w":                        "from 1 to 29",
		"jump=7":                        "of the form",
		"pit=7-8":                       "of the form",
		"=7":                            "of the form",
		"pit":                           "pit=N",

		"no-backdo,forced-shortcuts,jump=21-5,jump=22-5,jump=23-5,jump=24-5,jump=25-5": ErrNoWayHome.Error(),
	} {
		if _, err := ParseRules(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}

func TestWithMarkReplacesClearsAndRefuses(t *testing.T) {
	rules := mustRules(t, "jump=7-23")
	if got, err := rules.WithMark(23, Mark{Kind: Pit}); !errors.Is(err, ErrJumpTarget) || got != rules {
		t.Errorf("a pit on a jump's target: %+v, %v", got, err)
	}
	if got, err := rules.WithMark(7, Mark{Kind: Twin}); err != nil || got != mustRules(t, "twin=7") {
		t.Errorf("replaced: %+v, %v", got, err)
	}
	if got, err := rules.WithMark(7, Mark{}); err != nil || got != Standard() || got.HasMarks() {
		t.Errorf("cleared: %+v, %v", got, err)
	}
}

func TestPositionsThatMarksAndPlacesRuleOut(t *testing.T) {
	for text, cause := range map[string]string{
		"29/w 1 - throw":    "which is a pit",
		"w/7 1 - throw":     "which is a jump",
		"f/w/w 1 - throw":   "has no turn",
		"f/w/w 1 - won":     "one side is left",
		"f/f/w 3 - throw":   "one side is left",
		"f/f/f 1 - won":     "one side is left",
		"f/f/w 3 - won":     "has not won",
		"f/f/w/w 2 do move": "has no turn",
	} {
		if _, err := ParsePosition(mustRules(t, "places,pit=29,jump=7-23"), text); err == nil ||
			!strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}

func TestImpossibleOptionsAreRefused(t *testing.T) {
	for text, cause := range map[string]string{
		`"missions":[{"at":20}]`:                    ErrMarkOnHome.Error(),
		`"missions":[{"at":29}]`:                    ErrTwoMarks.Error(),
		`"missions":[{"at":3},{"at":3}]`:            ErrTwoMarks.Error(),
		`"missions":[{"text":"sing"}]`:              "from 1 to 29",
		`"series":{"bestOf":4}`:                     "best of 3 or 5",
		`"series":{"wins":[-1]}`:                    "wins",
		`"sides":[{},{"members":["a"],"rota":[1]}]`: "not a member",
		`"sides":[{},{"rota":[-1]}]`:                "not a member",

		`"rules":{"marks":"pit=1,pit=2,pit=3,pit=4,pit=5"}`: ErrNoWayHome.Error(),
	} {
		options := Options{Rules: Festival(), Sides: make([]Side, 2)}
		if err := json.Unmarshal([]byte("{"+text+"}"), &options); err != nil {
			t.Fatal(err)
		}
		if _, err := options.Start(0); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}

func TestAMissionIsCutByLetters(t *testing.T) {
	var mission Mission
	err := json.Unmarshal([]byte(`{"at":3,"text":"`+strings.Repeat("춤", 500)+`"}`), &mission)
	if err != nil || mission.Text != strings.Repeat("춤", MaxMission) {
		t.Errorf("%+v, %v", mission, err)
	}
}

func FuzzRules(f *testing.F) {
	f.Add("festival,places,jump=7-23", "w,4/12,12/f,f 1 geol,yut move")
	f.Add("home-finishes, JUMP=1-20,pit=2", "w/3 2 backdo,do move")
	f.Fuzz(func(t *testing.T, rulesText, positionText string) {
		rules, err := ParseRules(rulesText)
		if err != nil {
			return
		}
		var read Rules
		data, err := json.Marshal(rules)
		if err := errors.Join(err, json.Unmarshal(data, &read)); err != nil || read != rules {
			t.Errorf("%s changes when written and read: %v", data, err)
		}
		if p, err := ParsePosition(rules, positionText); err == nil && p.Phase == Moving {
			for next := range strings.SplitSeq(answer(t, p, ""), " | ") {
				mustParse(t, rules, next)
			}
		}
	})
}

func TestAnOutcomeSaysAllThatAMoveDid(t *testing.T) {
	missions := []Mission{{At: 3, Ready: "song"}}
	for _, c := range []struct{ rules, position, move, want string }{
		{"standard", "w,2/w,9 1 gae move", "gae:2-4", "[3 4] 4 effect= mark= 1-0"},
		{"standard", "w,2/w,9 1 do move", "do:2-3", "[3] 3 effect= mark=mission 1-0"},
		{"standard", "2,2/4,4 1 gae move", "gae:2-4", "[3 4] 4 effect=catch mark= 2-2 again"},
		{"pit=4", "w,2/w,9 1 gae move", "gae:2-4", "[3 4] w effect= mark=pit 1-0"},
		{"twin=4", "w,2/w,9 1 gae move", "gae:2-4", "[3 4] 4 effect= mark=twin 1-0"},
		{"twin=4", "2,7/w,9 1 gae move", "gae:2-4", "[3 4] 4 effect= mark= 1-0"},
		{"jump=4-9", "w,2/w,9 1 gae move", "gae:2-4", "[3 4 9] 9 effect=catch mark=jump 1-1 again"},
		{"jump=4-9", "2,9/w,w 1 gae move", "gae:2-4", "[3 4 9] 9 effect=stack mark=jump 1-0"},
		{"home-finishes,jump=4-20", "w,2/w,9 1 gae move", "gae:2-4", "[3 4 f] f effect=finish mark=jump 1-0"},
		{"standard", "w,w/w,9 1 - throw", "yut", "[] w effect= mark= 0-0 again"},
		{"standard", "w,w/w,9 1 - throw", "backdo", "[] w effect= mark= 0-0 wasted"},
		{"nak", "w,w/w,9 1 yut throw", "nak", "[] w effect= mark= 0-0 wasted"},
		{"standard", "w,19/w,9 1 backdo,yut move", "yut:19-f", "[20 f] f effect=finish mark= 1-0 wasted"},
	} {
		var move Move
		rules, rulesErr := ParseRules(c.rules)
		p, positionErr := ParsePosition(rules, c.position)
		if err := errors.Join(rulesErr, positionErr, move.UnmarshalText([]byte(c.move))); err != nil {
			t.Fatal(err)
		}
		o := p.Outcome(move, missions)
		got := fmt.Sprintf("%v %v effect=%s mark=%s %d-%d", o.Path, o.End, o.Effect, o.Mark, o.Moved, o.Caught)
		if o.Again {
			got += " again"
		}
		if o.Wasted {
			got += " wasted"
		}
		if got != c.want {
			t.Errorf("%s, %s, %s: %s, want %s", c.rules, c.position, c.move, got, c.want)
		}
	}
}

func TestTheNextSeatIsOneThatStillPlays(t *testing.T) {
	p := Position{Rules: Rules{Pieces: 1, Places: true}, Sides: 3, Seat: 2}
	p.Pieces[0][0].At = Finished
	if next := p.NextSeat(); next != 1 {
		t.Errorf("seat %d is next, want 1", next)
	}
}
