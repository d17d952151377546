package journey

// Loss is how a game was lost, more finely than its Outcome. History stores it.
type Loss string

// The losses.
const (
	RanIntoGuard Loss = "ran-into"
	CaughtStill  Loss = "stood-still"
	CaughtOnStar Loss = "on-star"
	ShutOutGuard Loss = "no-way"
	ShutOutSelf  Loss = "walled-off"
)

// Losses lists every way to lose.
func Losses() []Loss {
	return []Loss{RanIntoGuard, CaughtStill, CaughtOnStar, ShutOutGuard, ShutOutSelf}
}

// Loss returns how the game was lost, or "" if it was not. A player who moves
// away from the guard is never caught.
func (s *State) Loss() Loss {
	switch {
	case s.outcome == NoPossibleWay:
		return ShutOutGuard
	case s.outcome == WalledOff:
		return ShutOutSelf
	case s.outcome != Caught:
		return ""
	case s.player == s.terrain.star:
		return CaughtOnStar
	case s.player == s.previousPlayer:
		return CaughtStill
	}
	return RanIntoGuard
}
