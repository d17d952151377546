package yutgame

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/people"
	"madang/gamecore/store"
	"madang/gamecore/yutnori/internal/testing/games"
)

func versionOf(t *testing.T, data []byte) int {
	t.Helper()
	var file struct{ Version int }
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	return file.Version
}

func TestOnlyWhatTheFirstReleaseWouldMisreadHasANewVersion(t *testing.T) {
	for _, c := range []struct {
		options, moves string
		record, setUp  int
	}{
		{`{}`, "do", 1, 1},
		{`{"series":{"wins":[2,1]}}`, "", 1, 1},
		{`{"rules":{"places":true},"sides":[{},{}]}`, "", 1, 1},
		{`{"rules":{"places":true}}`, "", 3, 2},
		{`{"rules":{"marks":"pit=29"}}`, "", 3, 2},
		{`{"missions":[{"at":3,"text":"sing"}]}`, "", 3, 2},
		{`{"series":{"bestOf":3}}`, "", 3, 2},
		{`{"sides":[{},{"members":["a","b"],"rota":[1]}]}`, "", 3, 2},
		{`{"sides":[{},{"members":["a","b","c","d","e","f","g"]}]}`, "", 4, 3},
		{`{"minutes":10}`, "", 4, 3},
		{`{"stake":{"ready":"dishes"}}`, "", 4, 3},
		{`{}`, "pass", 3, 1},
		{`{}`, "mo mo geol mo:w-5 geol:5-23 mo:23-f", 1, 1},
		{`{}`, "mo mo geol mo:w-5 geol:5-23 mo:23-f play-on", 3, 1},
	} {
		options, files := games.WithRealSticks(games.Seat(games.Kim, games.Kim, games.Kim)), store.Memory()
		e := openEvening(t, files)
		e.must(json.Unmarshal([]byte(c.options), &options))
		e.slot.Remember(options)
		record := versionOf(t, gametest.Must(games.Played(t, options, c.moves).Encode()))
		setUp := versionOf(t, gametest.Must(files.Read("yutnori.setup.json")))
		if record != c.record || setUp != c.setUp {
			t.Errorf("%s %q: a record of version %d and a set-up of %d", c.options, c.moves, record, setUp)
		}
	}
}

func TestSamplesOpenWhole(t *testing.T) {
	for folder, want := range map[string]string{
		"plain-series":  "2/w 2 - throw [] [2 1 0 0] false [] []",
		"timed":         "w,2/w,3 1 - throw [1 0] [0 1 0 0] false [] []",
		"from-position": "w,8/w,w 1 gae throw [] [0 0 0 0] false [] []",
		"extended":      "f/w/f 1 - won [2 0 1] [1 0 1 0] true [{3 노래 한 소절 } {8  bow}] [준 Kim]",
	} {
		files := gametest.Samples(t, "testdata/"+folder)
		e := openEvening(t, files)
		state := e.Game().State()
		got := fmt.Sprintf("%v %d %v %v %v %v", state, state.Places(), Score(e.Game()),
			e.slot.Options().Rules.HasMarks(), e.slot.Options().Missions, people.Names(people.Household{Store: e.store}.List().People))
		if got != want {
			t.Errorf("%s: got %s, want %s", folder, got, want)
		}
		stored := bytes.TrimSpace(gametest.Must(files.Read("yutnori.save.json")))
		if again := gametest.Must(e.Game().Encode()); !bytes.Equal(again, stored) {
			t.Errorf("%s is written again as %s", folder, again)
		}
	}
}
