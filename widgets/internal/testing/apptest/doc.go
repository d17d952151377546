// Package apptest holds the tests of the app as a whole, with all its games, on Fyne's test driver.
//
//   - Tours visit every screen and sheet. The quick tests walk each in English on the smallest phone and a
//     television; the sweeps, at every size in uitest and with the largest text, in both languages. They fail on
//     missing, clipped or overlapping text, a button under 44 units, and a board that is small or off the middle.
//   - In the sweeps every control at every stop is tapped twice, and the second tap must store nothing, unless the
//     control is meant to repeat.
//   - Each game is played with fyne.Do a frame late, as in a real window, and must show the same.
//   - The monkey sends seeded taps, keys, drags, resizes and pauses. After every 250 it checks that Esc leads home,
//     that no timer runs there, and that a game can still be played on.
package apptest
