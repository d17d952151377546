// Package coach explains yutnori: the best move, each side's winning chance as
// a game goes on, and what luck and skill had to do with the result.
//
// # Risk
//
// A piece's risk is the chance that it is caught before its side's next turn, if each rival tries for it with a whole
// turn: yut and mo, the throws that other catches earn, and every order of spending them, for up to four throws.
// Rivals hunt apart. Where a move earns a throw, risks are counted before it, and a sentence that compares them
// says so. With up to three throws in hand each choice gets Master's whole search; with more, they share one.
//
// # Why a move is worse
//
// What differs once the throws in hand are spent is weighed in throws, and the weightiest is told:
//
//   - the finish: only the better move brings the last piece home;
//   - catches: the pieces caught, or else the throws that they set the rivals back;
//   - risk: of the pile with most to lose, against the better move's highest; or of the front pile after each;
//   - pace: the sum of the throws that each pile needs alone on the board, unless a catch has left one in hand;
//   - threat: the chance of catching one rival pile with a new turn, if that stays where it is;
//   - with none of these, the two chances and the better move's reason, unless the worse does the same.
//
// # Why a move is best
//
// It gets the first reason that is true of it, and of the line and risks that are drawn for it, or else none:
//
//   - it is the only move;
//   - it catches, or a later move of the line does;
//   - it finishes, fetches a twin, jumps nearer the finish, or stacks;
//   - it drops a new piece in a pit and the line drops no other, or the line keeps out of a pit that it could enter;
//   - it takes the short way, or lands on a fork where the line leaves the piece;
//   - the line goes on to finish that piece, to stack it or to take it the short way;
//   - it brings in a new piece;
//   - the piece's risk falls by 5 points or more, and no piece is left at any;
//   - that risk and the side's highest each fall by 5 points, and no way to spend up to three throws does better.
//
// The screens only word a claim. The tests check each against a witness that sees only the positions.
//
// # The review
//
// Skill is what all the choices did to a side's chance, each set against Master's move, so a side gains by its
// rivals' errors. Luck is the rest, and a referee's moves are apart. With the starting chance they add up to the
// final chance of first place. Later choices are graded by the next place, and add to no total. During the opening
// throws, chances are weighed by each side's chance of starting.
//
// The summary names what did more for the winner. Skill is the winner's only in a game without a mistake, and
// otherwise the other side's mistakes decided it. Where neither holds, or there was a referee, it names nothing.
package coach
