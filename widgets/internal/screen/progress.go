package screen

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
