package screen

import "madang/gamecore/saves"

// Progress is a game in progress, and those that are kept beside it.
type Progress interface {
	// Unfinished tells whether the player has a game of their own to resume.
	Unfinished() bool
	// Open opens the player's own game, or else starts one.
	Open()
	// Keeper has the games that BringBack opens.
	Keeper() saves.Keeper
	BringBack(name string)
}
