package snake

import (
	"madang/gamecore/history"
	"madang/gamecore/record"
)

// Summarise files a game under its ScoreKey. The autopilot's counts for nothing.
func Summarise(game *Record) history.Entry {
	kind, competes := game.Options().ScoreKey()
	if !competes {
		return history.Entry{Practice: true}
	}
	return history.Entry{Kind: kind, Score: game.State().Score()}
}

// AutopilotGame plays a whole Classic game by autopilot, which takes a few milliseconds.
func AutopilotGame(options Options, seed uint64) (*Record, error) {
	options.Mode, options.Watch = Classic, true
	game, err := record.New[Options, *State, Move](options, seed)
	for err == nil && !game.State().Over() {
		err = game.Play(game.State().autopilot())
	}
	return game, err
}
