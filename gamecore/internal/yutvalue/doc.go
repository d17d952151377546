// Package yutvalue judges a yutnori position without looking ahead: by the
// tablebase where it applies, and elsewhere by a learned network.
//
// # The tablebase
//
// It covers two sides with at most two pieces each left, under the Standard rules, on a plain board. The solver runs
// value iteration over the start of each turn, and tries every order of spending the bank within one. A seventh banked
// yut or mo earns no further throw, which touches one turn in 450,000. Each chance has 16 bits, and is read in place.
//
// A solved position with up to six throws in hand is worked out to the end of the turn, following a run of yut and mo
// until the hand is enough to finish. Only that is called exact, and it is so to within 0.00001.
//
// # The networks
//
// Each takes a position in which a throw is owed, and gives each side's chance through three rectified layers and a
// softmax. Sides count from the mover, so what is learned serves all seats, and fewer pieces look like four with the
// rest finished. The inputs are the seven switches; the bank; each stack's place, size and chances of being landed on;
// and each side's pieces, the throws that it needs, and those that it can expect to lose by capture.
//
// Two sides on a marked board have a network of their own, which also sees the marks, what the twins ahead save, and
// how likely the next throw is to fetch a twin or force a pit. More sides use the plain networks, with the race and
// the threats worked out for pits and jumps; a twin counts only when the search reaches it.
//
// A change to the inputs needs the networks made again. Nothing is loaded before its first use.
package yutvalue
