package yutnori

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
