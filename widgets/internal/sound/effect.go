// Package sound synthesises the games' sound effects and plays them.
// The build tags ci and nosound leave the audio driver out.
package sound

import "slices"

// Effect is one short sound.
type Effect uint8

// The effects.
const (
	Sticks  Effect = iota // four wooden sticks knock together as they leave the hand
	Straw                 // one of them lands on the mat, and bounces twice
	Step                  // a piece walks one station
	Stack                 // a piece lands on its own side's
	Capture               // a piece is sent back
	Finish                // a piece comes home
	Mark                  // a mark is drawn
	Wall                  // a dull bump
	Tick                  // a count or a small change
	Win                   // a rising tune
	Lose                  // a falling one
	Cheer                 // the janggu greets yut
	Roar                  // and at greater length, mo
	Groan                 // it stumbles, for back-do and nak
	Revel                 // it plays a winner in
	Munch                 // the snake bites a persimmon, and gulps
	Twinkle               // it catches a star
	Dive                  // it goes down a burrow
	Unlatch               // a gate swings open
	Medal                 // a goal is reached
	Daze                  // it bumps its nose, and sees stars

	Hop       // a rabbit lands, very softly
	Growl     // a tiger wakes
	Thud      // a wall of stones rises
	Pounce    // a tiger lands on a rabbit
	Starlight // a star is lit

	effectCount
)

// Pitches in hertz. They are of one pentatonic scale, so effects that overlap agree.
const (
	d4 = 293.66
	e4 = 329.63
	g4 = 392.00
	a4 = 440.00
	c5 = 523.25
	d5 = 587.33
	e5 = 659.26
	g5 = 783.99
	a5 = 880.00
	c6 = 1046.50
	e6 = 1318.51
)

// scores holds each effect. Those heard most often are the softest.
var scores = [effectCount]score{
	Sticks: {0.35, []note{
		{stick, 0, 1180, 1}, {stick, 0.022, 870, 0.8}, {stick, 0.051, 1390, 0.7}, {stick, 0.074, 1010, 0.5},
	}},
	// Straw deadens the wood, and rustles.
	Straw: {0.24, []note{
		{thud, 0, 170, 0.7}, {block, 0, 640, 1}, {stick, 0.006, 1010, 0.4}, {rustle, 0, 1500, 0.3},
		{block, 0.155, 700, 0.4}, {rustle, 0.155, 1700, 0.14}, {block, 0.24, 760, 0.14},
	}},
	Step:    {0.22, []note{{block, 0, d5, 1}}},
	Stack:   {0.36, slices.Concat([]note{{block, 0, d5, 0.8}, {block, 0.07, a5, 1}}, janggu(0.09, "..kt"))},
	Capture: {0.5, slices.Concat([]note{{stick, 0, a5, 1}, {thud, 0, 180, 0.8}}, janggu(0.085, "D.ttD"))},
	Finish:  {0.38, slices.Concat([]note{{bell, 0, g5, 0.8}, {bell, 0.1, c6, 1}}, janggu(0.1, "k.tD"))},
	Mark:    {0.25, []note{{block, 0, a4, 1}, {stick, 0, a5, 0.2}}},
	Wall:    {0.4, []note{{thud, 0, 165, 1}, {block, 0, d4, 0.5}}},
	Tick:    {0.12, []note{{stick, 0, e6, 1}}},
	Win: {0.4, []note{
		{bar, 0, c5, 0.8}, {bar, 0.11, e5, 0.8}, {bar, 0.22, g5, 0.8}, {bar, 0.33, a5, 0.8},
		{bell, 0.48, c6, 1}, {bell, 0.48, g5, 0.5}, {bell, 0.48, c5, 0.5},
	}},
	Lose:    {0.3, []note{{bar, 0, a4, 1}, {bar, 0.2, g4, 0.9}, {bar, 0.4, e4, 0.85}, {bell, 0.62, d4, 0.8}}},
	Munch:   {0.25, []note{{rustle, 0, 1300, 1}, {rustle, 0.05, 1000, 0.7}, {block, 0.11, g4, 1}, {bar, 0.15, d5, 0.9}}},
	Twinkle: {0.28, []note{{bell, 0, g5, 0.7}, {bell, 0.05, a5, 0.7}, {bell, 0.1, c6, 0.8}, {bell, 0.15, e6, 1}}},
	Dive:    {0.24, []note{{bar, 0, a4, 0.8}, {bar, 0.05, d4, 1}, {rustle, 0.08, 700, 0.3}, {bar, 0.16, d5, 0.8}}},
	Unlatch: {0.34, []note{{stick, 0, 870, 1}, {block, 0.09, e4, 0.8}, {block, 0.16, g4, 0.8}, {block, 0.23, c5, 1}}},
	Medal:   {0.36, slices.Concat(janggu(0.1, "t.D"), []note{{bell, 0.1, g5, 0.8}, {bell, 0.2, c6, 1}})},
	Daze: {0.38, []note{
		{thud, 0, 150, 1}, {bell, 0.18, a5, 0.3}, {bell, 0.3, e5, 0.3}, {bell, 0.42, g5, 0.25}, {bell, 0.54, d5, 0.25},
	}},
	Cheer: {0.45, janggu(0.1, "D.tkD")},
	Roar:  {0.5, janggu(0.085, "D.D.ktktD")},
	Groan: {0.36, slices.Concat(janggu(0.13, "tk.k"), []note{{bar, 0.13, e4, 0.4}, {bar, 0.39, d4, 0.4}})},
	Revel: {0.5, slices.Concat(janggu(0.085, "D.D.ktk.tktkD"), []note{
		{bell, 1.02, c6, 0.9}, {bell, 1.02, g5, 0.5}, {bell, 1.02, c5, 0.5},
	})},

	Hop: {0.11, []note{{thud, 0, 260, 1}, {rustle, 0, 1900, 0.12}}},
	Growl: {0.3, []note{
		{lowHead, 0, 147, 0.6}, {lowHead, 0.04, 156, 0.8}, {lowHead, 0.08, 165, 1}, {lowHead, 0.12, 156, 1},
		{lowHead, 0.16, 147, 0.9}, {lowHead, 0.2, 139, 0.7}, {lowHead, 0.24, 131, 0.5},
	}},
	Thud: {0.45, []note{
		{rustle, 0, 700, 0.2}, {rustle, 0.04, 820, 0.25}, {thud, 0.1, 140, 1}, {lowHead, 0.1, 110, 0.8},
		{block, 0.1, d4, 0.3}, {stick, 0.22, 900, 0.1},
	}},
	Pounce: {0.42, []note{
		{rustle, 0, 1200, 0.4}, {thud, 0.12, 150, 1}, {lowHead, 0.12, 104, 0.8},
		{bar, 0.3, e5, 0.4}, {bar, 0.44, c5, 0.4}, {bar, 0.58, a4, 0.45},
	}},
	Starlight: {0.36, []note{
		{bell, 0, g5, 0.6}, {bell, 0.09, a5, 0.6}, {bell, 0.18, c6, 0.7}, {bell, 0.27, e6, 0.7},
		{bell, 0.45, 2 * g5, 0.8}, {bell, 0.45, c6, 0.6}, {bell, 0.45, e5, 0.5},
	}},
}

// janggu returns a figure on the hourglass drum, a letter to a beat: k for kung, the palm
// on the low head; t for tta, the cane on the high one; and D for deong, both at once.
func janggu(beat float64, figure string) (notes []note) {
	for i, stroke := range figure {
		start := beat * float64(i)
		if stroke == 'k' || stroke == 'D' {
			notes = append(notes, note{lowHead, start, 131, 1})
		}
		if stroke == 't' || stroke == 'D' {
			notes = append(notes, note{highHead, start, 392, 0.7}, note{stick, start, 1650, 0.4})
		}
	}
	return notes
}
