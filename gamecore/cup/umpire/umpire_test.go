package umpire_test

import (
	"fmt"
	"testing"
	"time"

	"madang/gamecore/cup"
	"madang/gamecore/cup/umpire"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/people"
	"madang/gamecore/tictactoe"
)

func TestAFixtureOfEveryKindIsSeatedResumedAndDecided(t *testing.T) {
	u := umpire.Umpire[tictactoe.Options, tictactoe.Board, tictactoe.Cell]{Rules: tictactoe.Definition}
	for _, kind := range tictactoe.Kinds() {
		c := cup.Cup{Results: map[string]cup.Result{}, Called: &cup.Bout{Key: "1.1", Seats: [2]int{1, 0}}}
		c.Entrants = []people.Side{{Name: "Mina"}, {Name: "할머니"}}
		c.Options = fmt.Appendf(nil, `{"kind":%q,"size":3,"line":3}`, kind)
		for report := (cup.Report{}); !report.IsDecided; {
			game := gametest.Must(u.Game(c, nil, 1, time.Time{}))
			if game.State().Kind() != kind || game.Options().Players[0].Name != "할머니" {
				t.Fatalf("%q is played as %+v", kind, game.Options())
			}
			if err := game.Play(game.State().Legal()[0]); err != nil {
				t.Fatal(err)
			}
			report = gametest.Must(u.Report(game))
			c.Results["1.1"] = cup.Result{Playing: report.Record}
			if winner := game.State().Winner(); winner != tictactoe.None && report.Seat != winner.Seat() {
				t.Errorf("%v won %q, and seat %d is reported", winner, kind, report.Seat)
			}
		}
	}
}
