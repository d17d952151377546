package yutnori

// Station is a place on the board, from 1 to 29, or Waiting or Finished.
type Station uint8

// The places that the rules name.
const (
	Waiting  Station = 0
	Home     Station = 20
	Centre   Station = 23
	Finished Station = 30
)

// OnBoard tells whether s is one of the 29 stations.
func (s Station) OnBoard() bool { return s > Waiting && s < Finished }

// Piece is where a piece stands.
type Piece struct {
	At Station
	// Via is the way in, on the three stations that have two; else it is zero.
	Via Station
}

// waysIn returns the two stations that lead to s, or zeros if only one does.
// The first is what a piece remembers on arriving by back-do, except from 28.
func waysIn(s Station) (first, second Station) {
	switch s {
	case 15:
		return 14, 25
	case Home:
		return 19, 29
	case Centre:
		return 22, 27
	}
	return 0, 0
}

// Shortcut returns the first station of the short way from a fork, or zero.
func (s Station) Shortcut() Station {
	switch s {
	case 5:
		return 21
	case 10:
		return 26
	case Centre:
		return 28
	}
	return 0
}

// straightOn returns the station after at, for a piece that came from previous.
func straightOn(previous, at Station) Station {
	switch {
	case at == Home:
		return Finished
	case at == 25:
		return 15
	case at == 27:
		return Centre
	case at == 29:
		return Home
	case at == Centre && previous == 27:
		return 28
	}
	return at + 1
}

// route is the stations that a move visits, the destination last.
type route struct {
	stations [Mo]Station
	length   uint8
	end      Piece
}

func (r *Rules) forward(from, first Station, throw Throw) route {
	var path route
	previous, at := from, first
	for {
		path.stations[path.length] = at
		path.length++
		if at == Finished || path.length == uint8(throw) {
			break
		}
		previous, at = at, straightOn(previous, at)
	}
	return r.arrive(path, previous)
}

func (r *Rules) backward(piece Piece) route {
	to := piece.At - 1
	switch {
	case piece.Via != 0:
		to = piece.Via
	case piece.At == Waiting || piece.At == 1:
		to = Home
	case piece.At == 21:
		to = 5
	case piece.At == 26:
		to = 10
	case piece.At == 28:
		to = Centre
	}
	via, other := waysIn(to)
	if piece.At == 28 {
		via = other
	}
	return r.arrive(route{stations: [Mo]Station{to}, length: 1}, via)
}

func (r *Rules) arrive(path route, via Station) route {
	path.end.At = path.stations[path.length-1]
	if path.end.At == Home && r.HomeFinishes {
		path.end.At = Finished
	} else if first, _ := waysIn(path.end.At); first != 0 {
		path.end.Via = via
	}
	return path
}

// routes returns the one or two ways that a piece can go with a throw.
func (r *Rules) routes(piece Piece, throw Throw) (paths [2]route, count int) {
	if throw == BackDo {
		return [2]route{r.backward(piece)}, 1
	}
	short := piece.At.Shortcut()
	if short == 0 || !r.ForcedShortcuts {
		paths[count] = r.forward(piece.At, straightOn(0, piece.At), throw)
		count++
	}
	if short != 0 {
		paths[count] = r.forward(piece.At, short, throw)
		count++
	}
	return paths, count
}

// stepsToFinish counts forward steps, as if a piece could turn at every fork.
var stepsToFinish = [Finished + 1]int{
	12,              // waiting
	11, 10, 9, 8, 7, // 1 to 5
	11, 10, 9, 8, 7, // 6 to 10
	10, 9, 8, 7, 6, // 11 to 15
	5, 4, 3, 2, 1, // 16 to home
	6, 5, 4, 8, 7, // 21 to 25
	6, 5, 3, 2, // 26 to 29
}

// StepsLeft sums the fewest steps that a side's pieces have to go on a plain board.
func StepsLeft(side []Piece) (steps int) {
	for _, piece := range side {
		steps += stepsToFinish[piece.At]
	}
	return steps
}
