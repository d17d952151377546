package screen

// Way is how a board game is entered: the answer to who is playing.
type Way string

// The ways in, as the ends of message keys.
const (
	AgainstComputer Way = "computer"
	RoundThisScreen Way = "screen"
	EveryonesPhones Way = "phones"
	// InTournament is no button of a game's own.
	InTournament Way = "cup"
)
