package history_test

import (
	"fmt"
	"slices"
	"testing"

	"madang/gamecore/history"
	"madang/gamecore/record"
	"madang/gamecore/tictactoe"
)

func TestEachVersionOpens(t *testing.T) {
	var got []string
	for _, version := range []string{"v1", "v2"} {
		shelf := history.Samples(t, version)
		for _, e := range shelf.Entries(t.Context()) {
			game, err := record.DecodeStored[tictactoe.Options, tictactoe.Board, tictactoe.Cell](shelf.Record(e))
			replays := err == nil && game.State().Over() && game.Practice == e.Practice
			got = append(got, fmt.Sprintf("%s %q practice=%v dropped=%v replays=%v", e.Kind, e.Board, e.Practice, e.RecordDropped, replays))
		}
	}
	want := []string{
		`perfect "" practice=false dropped=false replays=true`,
		`perfect "" practice=false dropped=true replays=false`,
		`perfect "" practice=false dropped=false replays=true`,
		`perfect "4x4/3" practice=true dropped=false replays=true`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
