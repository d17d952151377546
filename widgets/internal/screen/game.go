package screen

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/widgets/internal/paint"
)

// Maker is how main.go names a game to the shell.
type Maker struct {
	// Name is the game's name on the command line, in files, and at the head of its message keys.
	Name string
	// New must be quick: it runs before the first frame.
	New func(*Env) Game
}

// Game is all that the shell knows of a game.
type Game interface {
	// Art draws the picture on the game's card, in the unit square.
	Art(c paint.Canvas)
	// Tagline is the line under the game's name on its card.
	Tagline() string
	// Unfinished tells whether there is a game to resume.
	Unfinished() bool

	// Play is the screen of the saved game, or else of a new one.
	Play(*Page)
	// SetUp is the screen that starts a new game.
	SetUp(*Page)
	// Replay returns the screen that shows an encoded record. It leaves the saved game alone.
	Replay(encoded []byte) (Screen, error)

	// Preferences returns the game's own rows of the Settings sheet, if any.
	Preferences() []fyne.CanvasObject
	// Describe names a history entry's kind, and says how it ended.
	Describe(history.Entry) (kind, outcome string)
	// Statistics returns the game's own cards for its history, given newest first.
	Statistics([]history.Entry) []fyne.CanvasObject
}
