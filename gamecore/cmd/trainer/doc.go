// Trainer learns, by self-play, the network that values yutnori positions for
// one kind of game, and writes the file that the opponent embeds.
//
// A position's target is the average, over all throws, of the value after the best reply, so it carries none of the
// noise of one throw or one result. Some sides move at random part of the time, so that the network meets the
// positions that people reach. Of the games, 40% are Standard, 15% Family and 45% draw each switch at random, and a
// quarter have fewer than four pieces. Marked boards are random, and one in twenty is Festival.
package main
