package yutvalue

import "madang/gamecore/yutnori"

// secondWays are the places that a station's number does not tell apart.
var secondWays = [...]yutnori.Piece{{At: 15, Via: 25}, {At: yutnori.Home, Via: 29}, {At: yutnori.Centre, Via: 27}}

// places counts where a piece can be: waiting, finished, or on a station by one of its ways in.
const places = int(yutnori.Finished) + 1 + len(secondWays)

// place numbers a piece's whereabouts, from 0 to places-1.
func place(piece yutnori.Piece) int {
	if piece.Via != 0 {
		for i, second := range secondWays {
			if piece == second {
				return int(yutnori.Finished) + 1 + i
			}
		}
	}
	return int(piece.At)
}

// pieceAt is the inverse of place.
func pieceAt(place int) yutnori.Piece {
	if place > int(yutnori.Finished) {
		return secondWays[place-int(yutnori.Finished)-1]
	}
	piece := yutnori.Piece{At: yutnori.Station(place)}
	for _, second := range secondWays {
		if piece.At == second.At {
			piece.Via = piece.At - 1
		}
	}
	return piece
}
