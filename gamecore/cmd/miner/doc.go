// Miner finds yutnori puzzles in games among the computer's levels, confirms
// each by a deeper search and by rollouts, and writes the set that the app ships.
//
//	go run ./gamecore/cmd/miner -to gamecore/yutnori/puzzle/puzzles.tsv.gz
//	go run ./gamecore/cmd/miner -verify
//
// # Mining
//
// It takes at most two positions from a game, and keeps one if:
//
//  1. it has at most three throws and 30 answers, and the best does not win on the spot;
//  2. one answer leads by 4 points, both at a glance and by Master's search;
//  3. it leads by as much in a search of four throws, with no budget;
//  4. in rollouts it leads every answer within 6 points, and the runner-up, by 3 points plus two standard errors.
//
// A rollout plays on from both answers with the same throws, searching the bank but no throw, with luck subtracted.
// Pairs are played 32 at a time, until the lead is clear or 128 are played. Moves are chosen by the searches' network,
// but scored by who wins. A grade is capped at 35% of the set, a theme at 15%, one grade of one theme at about 7%,
// and what greedy can solve at 25%. Another processor may round differently, and so mine another set.
//
// Verifying fails a wrong solution, grade or theme, a lead under 3 points by the search, and one that fresh rollouts,
// being a sample, put three standard errors under that.
//
// # Themes
//
// The lure is the best wrong answer that greedy gives in 16 tries, or else the runner-up.
// The theme is the first way in which the best answer differs from it:
//
//   - backdo: it spends a back-do from another station, or only one of them spends it;
//   - order: its own throws in some other order do not reach it;
//   - catch, finish, stack: whether or where it catches; how many pieces finish; how many end up stacked;
//   - safety: it catches nothing, and its pieces' risks add up to 0.2 less;
//   - shortcut: the short ways taken or the forks held;
//   - piece: it moves other pieces.
//
// # Grades
//
// Up to two of these hurdles make a puzzle easy, three medium, and more hard. One with two answers must be easy.
//
//   - The solution has more than one move.
//   - There are more than three answers; more than eight is a second hurdle.
//   - The lead is under 7 points.
//   - Greedy never finds the answer.
//   - The answer catches or finishes fewer pieces than the lure.
//   - The answer catches nothing, and leaves 0.2 more at risk than the lure.
package main
