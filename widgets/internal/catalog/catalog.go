// Package catalog is how a game describes itself to the window.
package catalog

import (
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/backup"
	"madang/gamecore/history"
	"madang/gamecore/schedule"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/together"
	"madang/widgets/internal/turns"
	"madang/widgets/internal/words"
)

// Maker is how main.go names a game to the shell.
type Maker struct {
	// Name is the game's name on the command line, in files, and at the head of its message keys.
	Name string
	// New must be quick: it runs before the first frame.
	New func(*screen.Env) Game
	// Prepare, unless nil, loads on another goroutine what the first frame may need, while the window opens.
	Prepare func()
	// BackupRules merge the game's files from a backup. A file with no rule is added if it is missing.
	BackupRules func() []backup.Rule
}

// Game is all that the window knows of a game. Any part but its Screens may be nil.
type Game struct {
	// Name is the Maker's, and is filled in by the window.
	Name string
	Screens
	// Enter leads into a board game by one of the three ways.
	Enter func(screen.Way)
	// HasResult tells whether Open shows how the player's latest game ended.
	HasResult func() bool
	// Preferences returns the game's own rows of the Settings sheet.
	Preferences func() []fyne.CanvasObject
	// Statistics returns the game's own cards for its history, given newest first.
	Statistics func([]history.Entry) []fyne.CanvasObject
	// BestScore, in a game that counts the scores of unfinished games too, stands in for the best in its history.
	BestScore func() int
	// Links returns the row under the ways in. The first game that has both gets the home screen's large card.
	Links func() []screen.MenuItem
	// Welcome returns what the large card urges on a new player, if this is one.
	Welcome func() (screen.MenuItem, bool)
	// Today returns the game's challenge of the day, for the home screen.
	Today    func() Challenge
	Judge    Judge
	Together *together.Game
	Fixtures turns.Fixtures
}

// Challenge is a game's part of Today.
type Challenge struct {
	Title string
	Art   controls.Art
	Open  func()
}

// Screens are what every game has.
type Screens interface {
	screen.Progress
	// Art draws the picture on the game's card, in the unit square.
	Art(c paint.Canvas)
	// Tagline is the line under the game's name on its card.
	Tagline() string
	// Play is the screen of the game in progress.
	Play(*screen.Page)
	// SetUp is the screen that starts a new game.
	SetUp(*screen.Page)
	// Replay returns the screen that shows an encoded record. It leaves the saved game alone.
	Replay(encoded []byte, origin screen.Origin) (screen.Screen, error)
	Describe(history.Entry) Description
}

// DescribeAny is Describe, falling back on a kind's stored name if a later release added that kind.
func (g *Game) DescribeAny(entry history.Entry) Description {
	described := g.Describe(entry)
	if described.Kind == "" || strings.Contains(described.Kind, words.Missing) {
		described.Kind = words.Name(entry.Kind)
	}
	return described
}

// Description is how the history lists a game.
type Description struct {
	// Kind names what results are grouped by, and Outcome says how the game ended.
	Kind, Outcome string
	// Order is the kind's place among the totals. Equals keep the order of their stored names.
	Order int
	// Badge, if there is one, shows the winning side.
	Badge controls.Art
}

// Judge judges the play in a game's finished games, for History to show.
type Judge interface {
	// JudgeGames works in the background on entries, which are all of its history, newest
	// first. Those that are listed are in view. They may be mere outlines.
	JudgeGames(entries []history.Entry, listed history.Span) schedule.Stop
	// Verdicts changes as the work goes on, and with it Ranks and Verdict.
	Verdicts() screen.Source
	// Ranks returns the cards that head the game's figures.
	Ranks() []fyne.CanvasObject
	// Verdict returns a line for a game's row, or none.
	Verdict(history.Entry) string
	// ForgetVerdicts follows the clearing of History.
	ForgetVerdicts()
}
