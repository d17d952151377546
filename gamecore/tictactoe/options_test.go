package tictactoe

import "testing"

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
