// Package guide helps a person to choose a move of yutnori: what is on offer, the coach's ranking, and the tips.
package guide

import "madang/gamecore/yutnori"

// These stand for no station, and no throw.
const (
	NoStation = yutnori.Finished + 1
	NoThrow   = yutnori.Nak + 1
)

// Route is a move as a board shows it.
type Route struct {
	yutnori.Outcome
	// Best marks the coach's choice, Pointed the one under the cursor, and Played the game's own in a review.
	Best, Pointed, Played bool
}

// RouteOf returns the route of a legal move, on a board with some missions.
func RouteOf(p yutnori.Position, move yutnori.Move, missions []yutnori.Mission) Route {
	return Route{Outcome: p.Outcome(move, missions)}
}
