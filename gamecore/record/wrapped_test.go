package record_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"madang/gamecore/record"
	"madang/gamecore/yutnori"
)

const teams = `{"format":"madang-record","version":1,"game":"yutnori","started":"2027-02-07T10:00:00Z",` +
	`"options":{"rules":{"pieces":4,"forcedShortcuts":true,"noDoubleBonus":true},` +
	`"sides":[{"name":"The Tigers","members":["우리 할머니","Dad"]},{"computer":"skilled"}],"realSticks":true},` +
	`"seed":"1234","moves":["yut*2","gae","yut:w-4","yut:4-8","gae:8-10"]}`

func reopened(text string) (string, error) {
	game, err := record.Decode[yutnori.Options, yutnori.State, yutnori.Move]([]byte(text))
	if err != nil {
		return "", err
	}
	encoded, err := game.Encode()
	return string(encoded), err
}

func wrap(text string, column int, lineBreak string, dropsSpace bool) string {
	var lines []string
	for letters := []rune(text); len(letters) > 0; {
		n := min(column, len(letters))
		line := string(letters[:n])
		if dropsSpace {
			line = strings.TrimSpace(line)
		}
		lines = append(lines, line)
		letters = letters[n:]
	}
	return strings.Join(lines, lineBreak)
}

func TestWrappedJSONIsTheSameGameOrRefused(t *testing.T) {
	nameless := strings.Replace(teams, `"name":"The Tigers","members":["우리 할머니","Dad"]`, "", 1)
	rapid.Check(t, func(t *rapid.T) {
		column := rapid.IntRange(1, len(teams)).Draw(t, "column")
		lineBreak := rapid.StringMatching(`[ ]?\r?\n(> ){0,2}[ \t\x{a0}]{0,8}`).Draw(t, "break")
		dropsSpace := rapid.Bool().Draw(t, "drops space")
		got, err := reopened(wrap(teams, column, lineBreak, dropsSpace))
		if got != teams && !errors.Is(err, record.ErrWrapped) {
			t.Errorf("opened as %s (%v)", got, err)
		}
		if got, err := reopened(wrap(nameless, column, lineBreak, dropsSpace)); got != nameless {
			t.Errorf("with no names, opened as %s (%v)", got, err)
		}
	})
}

func TestAnIndentInsideAKeyKeepsTheHouseRule(t *testing.T) {
	text := strings.NewReplacer(`"star`, "\"star\n    ", `"forced`, "\"\n    forced").Replace(teams)
	if got, err := reopened(text); got != teams {
		t.Errorf("opened as %s (%v)", got, err)
	}
}

func TestAnUnknownKeyIsNamed(t *testing.T) {
	for key, changed := range map[string]string{"started": "star ted", "forcedShortcuts": " forcedShortcuts", "members": "membres"} {
		_, err := reopened(strings.Replace(teams, key, changed, 1))
		if !errors.Is(err, record.ErrOptions) || !strings.Contains(err.Error(), `"`+changed+`"`) {
			t.Errorf("%q: %v", changed, err)
		}
	}
}

func TestTheKeysOfATypeWithItsOwnReaderAreKnown(t *testing.T) {
	text := strings.Replace(teams, `"Dad"]`, `"Dad"],"ids":["a","b"],"faces":["pig","cow"]`, 1)
	if got, err := reopened(text); got != text {
		t.Errorf("opened as %s (%v)", got, err)
	}
}
