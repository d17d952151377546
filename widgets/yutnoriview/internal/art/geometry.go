package art

import (
	"madang/gamecore/yutnori"
	"madang/resources/stations"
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

var tracks = stations.Tracks[yutnori.Station]()

var places = func() (at [yutnori.Finished + 1]paint.Point) {
	onBoard := func(share float64) float32 { return float32(margin + share*(1-2*margin)) }
	for station, place := range stations.Places() {
		at[station] = paint.Pt(onBoard(place.X), onBoard(place.Y))
	}
	at[yutnori.Waiting] = at[yutnori.Home]
	at[yutnori.Finished] = paint.Pt(0.5, 0.745)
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
