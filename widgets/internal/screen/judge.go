package screen

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/gamecore/schedule"
)

// Judge is a Game that judges the play in its finished games, for History to show.
type Judge interface {
	// JudgeGames works in the background on entries, which are all of its history, newest
	// first. The first listed of them are in view.
	JudgeGames(entries []history.Entry, listed int) schedule.Stop
	// Verdicts changes as the work goes on, and with it Ranks and Verdict.
	Verdicts() Source
	// Ranks returns the cards that head the game's history.
	Ranks() []fyne.CanvasObject
	// Verdict returns a line for a game's row, or none.
	Verdict(history.Entry) string
	// ForgetVerdicts follows the clearing of History.
	ForgetVerdicts()
}
