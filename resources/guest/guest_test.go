package guest

import (
	"encoding/json"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"madang/resources/stations"
	"madang/resources/text"
)

func TestThePageIsSentTheMessagesThatItNamesAndTheStations(t *testing.T) {
	module, err := fs.ReadFile(Files, "page/shared.js")
	if err != nil {
		t.Fatal(err)
	}
	_, value, _ := strings.Cut(strings.TrimSuffix(string(module), ";\n"), " = ")
	var shared struct {
		Messages map[string]map[string]string
		Places   map[int]stations.Point
	}
	if err := json.Unmarshal([]byte(value), &shared); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][3]string{
		{"en", "app.close", "Close"}, {"ko", "yutnori.shout-catch", "잡았다!"}, {"ko", "guest.at-the-host", "방장"},
		{"en", "snake.title", ""},
	} {
		if got := shared.Messages[c[0]][c[1]]; got != c[2] {
			t.Errorf("%s in %s is %q, want %q", c[1], c[0], got, c[2])
		}
	}
	if len(shared.Places) != 29 || shared.Places[23] != (stations.Point{X: .5, Y: .5}) {
		t.Errorf("the stations are at %v", shared.Places)
	}
}

func TestThePageCanSayAllThatItNames(t *testing.T) {
	keys, err := namedKeys()
	if err != nil {
		t.Fatal(err)
	}
	field := regexp.MustCompile(`\{\{\.\w+\}\}`)
	for _, language := range []string{"en", "ko"} {
		messages, err := text.Messages(language)
		if err != nil {
			t.Fatal(err)
		}
		for _, key := range keys {
			if !slices.ContainsFunc(messages, func(m *i18n.Message) bool { return keyList{key}.include(m.ID) }) {
				t.Errorf("%s has no message for %q", language, key)
			}
		}
		for _, m := range messages {
			if keys.include(m.ID) && (m.One != "" || strings.Contains(field.ReplaceAllString(m.Other, ""), "{{")) {
				t.Errorf("%s in %s needs a plural or a particle, but the page only fills in fields", m.ID, language)
			}
		}
	}
}

func TestThePageIsSentWithoutItsCommentsAndIndents(t *testing.T) {
	const source = "// Why.\nif (a) {\n  /* How. */\n\n  b(\"http://c  d\"); // e\n}\n"
	if got := forReaders.ReplaceAllString(source, ""); got != "if (a) {\nb(\"http://c  d\"); // e\n}\n" {
		t.Errorf("it is sent as %q", got)
	}
	scripts, _ := fs.Glob(own, "page/*.js")
	for _, name := range scripts {
		sent, err := fs.ReadFile(Files, name)
		for line := range strings.Lines(string(sent)) {
			if err != nil || strings.HasPrefix(line, " ") || strings.Count(line, "`")%2 == 1 {
				t.Errorf("%s has an indent, or a string that runs on, in %q (%v)", name, line, err)
			}
		}
	}
}
