// Package rating judges the choices in finished games of yutnori. It gives each
// person a rank that luck has no part in, and keeps their mistakes.
//
// A choice has more than one distinct position on offer. Its cost is the winning chance that it lost, up to 8 points:
// beyond that, a blunder's size says more about the position than the player. Its stake is the average cost of all
// the legal moves, by a quick search. Without it, someone far ahead or behind would have little to lose, and
// would seem strong. The cap and the ladder's step were chosen on other seeds than make rank-check's.
//
// A rank is of a person's last 20 games that count, or of as many more as hold 60 choices. A team's member has the
// choices of their own turns. The only person at a device is "You" if they have no name, and others with none are
// nobody. A named guest is ranked on every device that files the game.
//
// Games are judged newest first, and only while a screen that shows the results is on top: the newest 150, the
// newest 150 that count, and older ones as their rows are listed. The verdicts' file can be made again from History.
package rating
