package screen

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/history"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
)

// Maker is how main.go names a game to the shell.
type Maker struct {
	// Name is the game's name on the command line, in files, and at the head of its message keys.
	Name string
	// New must be quick: it runs before the first frame.
	New func(*Env) Game
	// Prepare, unless nil, loads on another goroutine what the first frame may need, while the window opens.
	Prepare func()
}

// Game is all that the shell knows of a game.
type Game interface {
	Progress

	// Art draws the picture on the game's card, in the unit square.
	Art(c paint.Canvas)
	// Tagline is the line under the game's name on its card.
	Tagline() string
	// Play is the screen of the game in progress.
	Play(*Page)
	// SetUp is the screen that starts a new game.
	SetUp(*Page)
	// Replay returns the screen that shows an encoded record. It leaves the saved game alone.
	Replay(encoded []byte, origin Origin) (Screen, error)

	// Preferences returns the game's own rows of the Settings sheet, if any.
	Preferences() []fyne.CanvasObject
	Describe(history.Entry) Description
	// Statistics returns the game's own cards for its history, given newest first.
	Statistics([]history.Entry) []fyne.CanvasObject
}

// Trainer is a Game with something to practise.
type Trainer interface {
	// Training returns a row for the home screen, which stands after the games.
	Training() fyne.CanvasObject
}

// Progress is a game in progress, and the one that it replaced.
type Progress interface {
	// Unfinished tells whether there is a game to resume.
	Unfinished() bool
	// Open opens the saved game, or else starts one.
	Open()
	// CanBringBack tells whether an unfinished game was replaced, and BringBack swaps the two.
	CanBringBack() bool
	BringBack()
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
