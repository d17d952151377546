package yutnoriview

import (
	"cmp"
	"time"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/sound"
	"madang/widgets/yutnoriview/internal/art"
)

// call is the room's answer to a move. Meanwhile the standing is the one after it.
type call struct {
	// shout is nil while nothing is called.
	shout *art.Shout
	pomp
	// toss lies scattered, after is the move that caught, stacked or finished, and won brings confetti.
	toss  *art.Toss
	after *way
	won   bool
	// still is set with motion off.
	still bool
}

// pomp is how much is made of a call: more, the rarer it is.
type pomp struct {
	// width is the shout's, as a fraction of the board's.
	width  float32
	length time.Duration
	rays   bool
	sounds []sound.Effect
}

const millisecond = time.Millisecond

var (
	plainThrow = pomp{width: .6, length: 500 * millisecond}
	throwPomp  = map[yutnori.Throw]pomp{
		yutnori.Do: plainThrow, yutnori.Gae: plainThrow, yutnori.Geol: plainThrow,
		yutnori.Yut:    {.86, 850 * millisecond, true, []sound.Effect{sound.Cheer}},
		yutnori.Mo:     {.97, 1200 * millisecond, true, []sound.Effect{sound.Roar}},
		yutnori.BackDo: {.92, 900 * millisecond, false, []sound.Effect{sound.Groan}},
		yutnori.Nak:    {.9, 900 * millisecond, false, []sound.Effect{sound.Groan}},
	}
	effectPomp = map[effect]pomp{
		pit: {.88, 1100 * millisecond, false, []sound.Effect{sound.Groan}}, twin: {.8, 900 * millisecond, false, []sound.Effect{sound.Cheer}},
		jump: {.7, 600 * millisecond, false, []sound.Effect{sound.Cheer}}, mission: {.8, 800 * millisecond, false, []sound.Effect{sound.Cheer}},
		// The walk has sounded these.
		stacks: {width: .58, length: 500 * millisecond}, finishes: {width: .62, length: 600 * millisecond}, catches: {width: .84, length: 850 * millisecond},
	}
)

func (n namer) throwCall(throw yutnori.Throw, inOpening bool) call {
	shout := art.Shout{Word: throwName(n.env, throw), Colour: art.Ink, Figure: func(c paint.Canvas) { art.Animal(c, throw) }}
	shout.Aside = n.env.Say("yutnori.steps-" + throw.String())
	if inOpening { // where it earns no step and no throw
		shout.Aside = ""
		return call{shout: &shout, pomp: plainThrow}
	}
	if throwPomp[throw].sounds != nil {
		shout.Word, shout.Colour = n.env.Say("yutnori.shout-"+throw.String()), art.Vermilion
	}
	if throw.EarnsThrow() {
		shout.Aside = n.env.Say("yutnori.once-more")
	}
	return call{shout: &shout, pomp: throwPomp[throw]}
}

// moveCall calls out what a move did, or else its mark. With both, the mark is the aside.
func (n namer) moveCall(made way) call {
	mark := made.markOn(n.options)
	first := cmp.Or(made.effect, mark)
	if first == "" {
		return call{}
	}
	shout := art.Shout{Word: n.env.Say("yutnori.shout-" + string(first)), Colour: art.Lacquers[made.seat].Top}
	if first == mark {
		shout.Colour, shout.Figure = markColours[mark], markArts[mark]
	} else if mark != "" {
		shout.Aside = n.env.Say("yutnori.shout-" + string(mark))
	}
	return call{shout: &shout, pomp: effectPomp[first], after: &made}
}

// placeCall greets a side that finishes while the others play on.
func (n namer) placeCall(seat uint8, place int) call {
	shout := art.Shout{
		Word: placeName(n.env, place) + "!", Aside: n.side(seat), Colour: art.Lacquers[seat].Top,
		Figure: func(c paint.Canvas) { art.Medal(c, seat) },
	}
	return call{shout: &shout, pomp: pomp{.9, 1600 * millisecond, place == 0, []sound.Effect{sound.Roar}}}
}

// winnerCall makes less of a computer's win.
func (n namer) winnerCall(end standing) call {
	seat := end.state.Winner()
	shout := art.Shout{
		Word: n.env.Say("yutnori.shout-won"), Aside: n.outcome(end), Colour: art.Lacquers[seat].Top,
		Figure: func(c paint.Canvas) { art.Medal(c, seat) },
	}
	if n.options.Sides[seat].Computer != yutnori.Person {
		shout.Word = n.env.Say("yutnori.over")
		return call{shout: &shout, pomp: pomp{.9, 1400 * millisecond, false, []sound.Effect{sound.Lose}}}
	}
	return call{shout: &shout, pomp: pomp{.97, 3000 * millisecond, true, []sound.Effect{sound.Revel}}, won: true}
}
