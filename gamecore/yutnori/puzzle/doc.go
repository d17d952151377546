// Package puzzle holds yutnori positions with one best answer, the puzzle of
// each day, and what a player has solved.
//
// An answer is the position reached by spending throws until the turn passes, a catch earns another throw, or the
// game is won. The miner writes puzzles.tsv.gz, in random order, with the first side to move. A line has the grade,
// the theme, the position and one order of the solution's moves, parted by tabs:
//
//	medium	order	2,6,f,f/24,28,f,f 1 geol,yut move	geol:2-5 yut:5-24
package puzzle
