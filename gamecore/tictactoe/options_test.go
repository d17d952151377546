package tictactoe

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/record"
	"madang/gamecore/saves"
)

func TestTheHighestTallyStillStartsTheNextGame(t *testing.T) {
	options := DefaultOptions()
	won, err := ParseBoard(3, "xxx/oo./...")
	options.Tally = Tally{X: highestTally}.After(won)
	if _, startErr := options.Start(0); err != nil || startErr != nil || options.Tally.X != highestTally {
		t.Errorf("tally %v: %v, %v", options.Tally, err, startErr)
	}
	options.Tally.X++
	if _, err := options.Start(0); err == nil {
		t.Error("a higher tally passes")
	}
}

func TestAStakeFallsToTheLoser(t *testing.T) {
	const save = `{"format":"madang-record","version":4,"game":"tictactoe",` +
		`"options":{"size":3,"line":3,"stake":{"ready":"song"}},"seed":"1","moves":["1","4","2","5","3"]}`
	game, err := record.DecodeStored[Options, Board, Cell]([]byte(save))
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := game.Encode(); string(again) != save || Debtor(game) != O || Debtor(game.Prefix(4)) != None {
		t.Errorf("it falls to %v in %s", Debtor(game), again)
	}
}

func TestOptions(t *testing.T) {
	const want = `{"size":3,"line":3,"computer":"easy","computerMark":"o"}`
	if got, err := json.Marshal(DefaultOptions()); err != nil || string(got) != want {
		t.Errorf("the defaults are stored as %s (%v)", got, err)
	}
	for _, bad := range []Options{
		{},
		{Size: 5, Line: 3},
		{Kind: "huge", Size: 3, Line: 3},
		{Size: 3, Line: 3, Computer: "hard", ComputerMark: O},
		{Size: 3, Line: 3, Computer: Easy},
		{Size: 3, Line: 3, Tally: Tally{Draws: -1}},
	} {
		if _, err := bad.Start(0); err == nil {
			t.Errorf("%+v started", bad)
		}
	}
}

// The samples never change.
func TestVersion5OpensAndTravelsAsShortText(t *testing.T) {
	for name, want := range map[string]string{
		"vanishing": "oxx/.ox/..o", "rematch": "ooo/xx./...", "ultimate": "xxxo..o.." + strings.Repeat("/.........", 8),
	} {
		sample := gametest.Must(os.ReadFile("testdata/" + name + ".json"))
		text := gametest.Must(gametest.Must(record.DecodeStored[Options, Board, Cell](sample)).Text())
		game := gametest.Must(record.Decode[Options, Board, Cell]([]byte(text)))
		if again := gametest.Must(game.Encode()); game.State().String() != want || !bytes.Equal(again, sample) {
			t.Errorf("%s opened as %v, and is saved as %s", name, game.State(), again)
		}
	}
	slot := saves.NewSlot(gametest.Store(t, gametest.Samples(t, "testdata/set-up")), time.Now, Definition)
	if got := slot.Options(); got != (Options{Kind: Ultimate, Size: 4, Line: 3, Computer: Medium, ComputerMark: O}) {
		t.Errorf("the set-up is %+v", got)
	}
}
