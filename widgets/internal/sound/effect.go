// Package sound synthesises the games' sound effects and plays them.
// The build tags ci and nosound leave the audio driver out.
package sound

// Effect is one short sound.
type Effect uint8

// The effects.
const (
	Sticks  Effect = iota // four wooden sticks clatter on the mat
	Step                  // a piece walks one station
	Stack                 // a piece lands on its own side's
	Capture               // a piece is sent back
	Finish                // a piece comes home
	Mark                  // a mark is drawn
	Food                  // something is eaten or collected
	Wall                  // a dull bump
	Tick                  // a count or a small change
	Win                   // a rising tune
	Lose                  // a falling one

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
	// The sticks knock together, then each bounces sooner and softer until it lies still.
	Sticks: {0.5, []note{
		{stick, 0, 1180, 1}, {stick, 0.022, 870, 0.8}, {stick, 0.051, 1390, 0.7}, {stick, 0.074, 1010, 0.9},
		{thud, 0.15, 150, 0.5}, {stick, 0.15, 870, 0.8}, {stick, 0.186, 1180, 0.65}, {stick, 0.235, 1010, 0.6},
		{stick, 0.262, 1390, 0.45}, {stick, 0.318, 870, 0.45}, {stick, 0.356, 1180, 0.35},
		{stick, 0.405, 1010, 0.3}, {stick, 0.443, 1390, 0.2}, {stick, 0.474, 870, 0.17},
		{stick, 0.499, 1010, 0.11}, {stick, 0.518, 870, 0.07},
	}},
	Step:    {0.22, []note{{block, 0, d5, 1}}},
	Stack:   {0.3, []note{{block, 0, d5, 0.8}, {block, 0.07, a5, 1}}},
	Capture: {0.45, []note{{stick, 0, a5, 1}, {thud, 0, 180, 0.8}, {bar, 0.07, g5, 0.5}, {bar, 0.15, d5, 0.5}, {bar, 0.23, a4, 0.5}}},
	Finish:  {0.33, []note{{bell, 0, g5, 0.8}, {bell, 0.1, c6, 1}}},
	Mark:    {0.25, []note{{block, 0, a4, 1}, {stick, 0, a5, 0.2}}},
	Food:    {0.27, []note{{bar, 0, a5, 0.8}, {bar, 0.06, e6, 1}}},
	Wall:    {0.4, []note{{thud, 0, 165, 1}, {block, 0, d4, 0.5}}},
	Tick:    {0.12, []note{{stick, 0, e6, 1}}},
	Win: {0.4, []note{
		{bar, 0, c5, 0.8}, {bar, 0.11, e5, 0.8}, {bar, 0.22, g5, 0.8}, {bar, 0.33, a5, 0.8},
		{bell, 0.48, c6, 1}, {bell, 0.48, g5, 0.5}, {bell, 0.48, c5, 0.5},
	}},
	Lose: {0.3, []note{{bar, 0, a4, 1}, {bar, 0.2, g4, 0.9}, {bar, 0.4, e4, 0.85}, {bell, 0.62, d4, 0.8}}},
}
