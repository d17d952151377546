package scene

import (
	"cmp"
	"time"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/sound"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/text"
)

// Call is the family's answer to a move. Meanwhile the standing is the one after it.
type Call struct {
	// Shout is nil while nothing is called.
	Shout *courtyard.Shout
	emphasis
	// Toss lies scattered, After is the move that caught, stacked or finished, and Won brings confetti.
	Toss  *art.Toss
	After *yutnori.Outcome
	Won   bool
	// Still is set with motion off.
	Still bool
}

// emphasis is how much is made of a call: more, the rarer it is.
type emphasis struct {
	// Width is the shout's, as a fraction of the board's.
	Width  float32
	Length time.Duration
	Rays   bool
	Sounds []sound.Effect
}

const ms = time.Millisecond

// How long things take, at the normal speed.
const (
	// BeatTime is a computer's pause before it acts, and ReadingTime is added for a line that has just come up.
	BeatTime    = 260 * ms
	ReadingTime = 1500 * ms
	PreviewTime = 400 * ms
	TumbleTime  = 760 * ms
	StepTime    = 170 * ms
)

var (
	plainThrow    = emphasis{Width: .6, Length: 500 * ms}
	throwEmphasis = map[yutnori.Throw]emphasis{
		yutnori.Do: plainThrow, yutnori.Gae: plainThrow, yutnori.Geol: plainThrow,
		yutnori.Yut:    {.86, 850 * ms, true, []sound.Effect{sound.Cheer}},
		yutnori.Mo:     {.97, 1200 * ms, true, []sound.Effect{sound.Roar}},
		yutnori.BackDo: {.92, 900 * ms, false, []sound.Effect{sound.Groan}},
		yutnori.Nak:    {.9, 900 * ms, false, []sound.Effect{sound.Groan}},
	}
	effectEmphasis = map[yutnori.Effect]emphasis{
		yutnori.OnPit:     {.88, 1100 * ms, false, []sound.Effect{sound.Groan}},
		yutnori.OnTwin:    {.8, 900 * ms, false, []sound.Effect{sound.Cheer}},
		yutnori.OnJump:    {.7, 600 * ms, false, []sound.Effect{sound.Cheer}},
		yutnori.OnMission: {.8, 800 * ms, false, []sound.Effect{sound.Cheer}},
		// The walk has sounded these.
		yutnori.Stacks:   {Width: .58, Length: 500 * ms},
		yutnori.Finishes: {Width: .62, Length: 600 * ms},
		yutnori.Catches:  {Width: .84, Length: 850 * ms},
	}
)

// ThrowCall calls out a throw.
func ThrowCall(n text.Namer, throw yutnori.Throw, inOpening bool) Call {
	shout := courtyard.Shout{
		Word: text.ThrowName(n.Env, throw), Colour: art.Ink, Figure: func(c paint.Canvas) { art.Animal(c, throw) },
	}
	shout.Aside = n.Env.Say("yutnori.steps-" + throw.String())
	if inOpening { // where it earns no step and no throw
		shout.Aside = ""
		return Call{Shout: &shout, emphasis: plainThrow}
	}
	if throwEmphasis[throw].Sounds != nil {
		shout.Word, shout.Colour = n.Env.Say("yutnori.shout-"+throw.String()), art.Vermilion
	}
	if throw.EarnsThrow() {
		shout.Aside = n.Env.Say("yutnori.once-more")
	}
	return Call{Shout: &shout, emphasis: throwEmphasis[throw]}
}

// MoveCall calls out what a move did, or else its mark. With both, the mark is the aside.
func MoveCall(n text.Namer, made yutnori.Outcome) Call {
	mark := made.Mark
	first := cmp.Or(made.Effect, mark)
	if first == "" {
		return Call{}
	}
	shout := courtyard.Shout{Word: n.Env.Say("yutnori.shout-" + string(first)), Colour: art.Lacquers[made.Seat].Top}
	if first == mark {
		shout.Colour, shout.Figure = art.MarkColours[mark], art.MarkFigures[mark]
	} else if mark != "" {
		shout.Aside = n.Env.Say("yutnori.shout-" + string(mark))
	}
	return Call{Shout: &shout, emphasis: effectEmphasis[first], After: &made}
}

// PlaceCall greets a side that finishes while the others play on.
func PlaceCall(n text.Namer, seat uint8, place int) Call {
	shout := courtyard.Shout{
		Word: text.PlaceName(n.Env, place) + "!", Aside: n.Side(seat), Colour: art.Lacquers[seat].Top,
		Figure: func(c paint.Canvas) { art.Medal(c, seat) },
	}
	return Call{Shout: &shout, emphasis: emphasis{.9, 1600 * ms, place == 0, []sound.Effect{sound.Roar}}}
}

// LastRoundCall calls time.
func LastRoundCall(n text.Namer) Call {
	shout := courtyard.Shout{
		Word: n.Env.Say("yutnori.time-up"), Aside: n.Env.Say("yutnori.last-round"), Colour: art.Vermilion,
	}
	return Call{Shout: &shout, emphasis: emphasis{.9, 1600 * ms, false, []sound.Effect{sound.Roar}}}
}

// WinnerCall makes less of a computer's win.
func WinnerCall(n text.Namer, end Standing) Call {
	seat := end.State.Winner()
	shout := courtyard.Shout{
		Word: n.Env.Say("yutnori.shout-won"), Aside: n.Outcome(seat, end.IsFinal), Colour: art.Lacquers[seat].Top,
		Figure: func(c paint.Canvas) { art.Medal(c, seat) },
	}
	if !n.Options.Sides[seat].IsPerson() {
		shout.Word = n.Env.Say("yutnori.over")
		return Call{Shout: &shout, emphasis: emphasis{.9, 1400 * ms, false, []sound.Effect{sound.Lose}}}
	}
	return Call{Shout: &shout, emphasis: emphasis{.97, 3000 * ms, true, []sound.Effect{sound.Revel}}, Won: true}
}
