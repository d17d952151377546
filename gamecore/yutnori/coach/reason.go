package coach

// Reason is something true of a move that speaks for it.
type Reason string

// The reasons.
const (
	Catch    Reason = "catch"    // captures
	Finish   Reason = "finish"   // takes a piece or stack home
	Stack    Reason = "stack"    // lands on the side's own piece
	Shortcut Reason = "shortcut" // takes the short way
	Fork     Reason = "fork"     // lands on a fork, opening a shortcut
	Escape   Reason = "escape"   // a piece that one throw could catch moves out of reach
	Safer    Reason = "safer"    // lowers the chance of being caught
	Enter    Reason = "enter"    // brings in a new piece
	Only     Reason = "only"     // is the one legal move
	Advance  Reason = "advance"  // is none of the others
)
