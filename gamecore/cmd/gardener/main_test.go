package main

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"madang/gamecore/internal/gametest"
	"madang/resources/gardens"
)

func TestItReportsEachGardenAndFailsForABadOne(t *testing.T) {
	first := string(gametest.Must(fs.ReadFile(gardens.Files(), "01-persimmon-yard.txt")))
	for pace, want := range map[string]string{
		"320": "persimmon-yard          2", "80": "persimmon-yard is too hard", "x": "a.txt: line 6: stepMillis",
	} {
		var out strings.Builder
		files := fstest.MapFS{"a.txt": {Data: []byte(strings.Replace(first, "320", pace, 1))}}
		if err := report(&out, files, 2); err != nil {
			out.WriteString(err.Error())
		}
		if !strings.Contains(out.String(), want) {
			t.Errorf("at a pace of %s: %s", pace, &out)
		}
	}
}
