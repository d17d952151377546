package art

import (
	"madang/gamecore/yutnori"
	"madang/widgets/internal/paint"
)

// The board's measures, as fractions of its side.
const (
	margin      = 0.102
	smallRadius = 0.037
	largeRadius = 0.058
	// PieceRadius is that of a piece's top.
	PieceRadius = 0.052
)

// tracks are the board's straight lines, in the direction of play.
var tracks = [][]yutnori.Station{
	{20, 1, 2, 3, 4, 5}, {5, 6, 7, 8, 9, 10}, {10, 11, 12, 13, 14, 15}, {15, 16, 17, 18, 19, 20},
	{5, 21, 22, 23, 24, 25, 15}, {10, 26, 27, 23, 28, 29, 20},
}

var places = func() (at [yutnori.Finished + 1]paint.Point) {
	const near, far = margin, 1 - margin
	at[20], at[5], at[10], at[15] = paint.Pt(far, far), paint.Pt(far, near), paint.Pt(near, near), paint.Pt(near, far)
	for _, track := range tracks {
		first, last := at[track[0]], at[track[len(track)-1]]
		for i, station := range track {
			at[station] = first.Towards(last, float32(i)/float32(len(track)-1))
		}
	}
	at[yutnori.Waiting], at[yutnori.Finished] = at[yutnori.Home], paint.Pt(0.5, 0.745)
	return at
}()

// Place returns a station's centre on the board. A new piece counts its steps
// from the start, and a finished one makes for a star beside the last stretch.
func Place(station yutnori.Station) paint.Point { return places[station] }

// Radius returns a station's radius.
func Radius(station yutnori.Station) float32 {
	if IsLarge(station) {
		return largeRadius
	}
	return smallRadius
}

// IsLarge tells whether a station is a corner or the centre, or lies off the tracks.
func IsLarge(station yutnori.Station) bool {
	return station == yutnori.Centre || station%5 == 0 && station != 25
}
