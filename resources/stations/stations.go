// Package stations tells where yutnori's stations lie, for the app's board and the guest page's.
package stations

// Tracks returns the board's straight lines, in the direction of play.
func Tracks[Station ~int | ~int8 | ~uint8]() [][]Station {
	return [][]Station{
		{20, 1, 2, 3, 4, 5}, {5, 6, 7, 8, 9, 10}, {10, 11, 12, 13, 14, 15}, {15, 16, 17, 18, 19, 20},
		{5, 21, 22, 23, 24, 25, 15}, {10, 26, 27, 23, 28, 29, 20},
	}
}

// Point is a place in the square of the four corners, from 0, 0 at the top left to 1, 1.
type Point struct{ X, Y float64 }

// Places returns each station's centre, by its number.
func Places() map[int]Point {
	places := map[int]Point{20: {1, 1}, 5: {1, 0}, 10: {0, 0}, 15: {0, 1}}
	for _, track := range Tracks[int]() {
		first, last := places[track[0]], places[track[len(track)-1]]
		for i, station := range track {
			share := float64(i) / float64(len(track)-1)
			places[station] = Point{first.X + (last.X-first.X)*share, first.Y + (last.Y-first.Y)*share}
		}
	}
	return places
}
