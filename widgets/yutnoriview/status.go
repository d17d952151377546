package yutnoriview

import (
	"strings"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// caption is what the banner says.
type caption struct {
	whose, task, note string
	stressed          bool
}

func captionOf(env *screen.Env, s picture, taught tip) caption {
	whose, task := statusLine(env, s)
	return caption{whose, task, statusNote(env, s, taught), taught != noTip || s.recap.Passed != nil && s.motion == motion{}}
}

// statusLine says whose turn it is and what to do.
func statusLine(env *screen.Env, s picture) (whose, task string) {
	n := namer{env, s.options}
	whose = env.Say("yutnori.turn", words.With{"Name": n.player(s.state)})
	if n.isYou(s.state.Seat) {
		whose = env.Say("yutnori.your-turn")
	}
	switch {
	case s.isComputer(s.state.Seat) && s.state.Phase == yutnori.Throwing:
		task = "yutnori.computer-throws"
	case s.isComputer(s.state.Seat):
		task = "yutnori.computer-moves"
	case s.motion != motion{}:
		return whose, ""
	case s.isElsewhere():
		task = "together.waiting"
	case s.state.Phase == yutnori.Moving && s.chosen == noStation:
		task = "yutnori.do-choose"
	case s.state.Phase == yutnori.Moving:
		task = "yutnori.do-go"
	case s.state.InOpening():
		task = "yutnori.do-contest"
	case s.recap.Openers != nil:
		task = "yutnori.do-start"
	case s.use == analysing:
		task = "coach.do-pick-throw"
	case s.recap.Again:
		task = "yutnori.do-throw-again"
	case s.options.RealSticks:
		task = "yutnori.do-enter"
	default:
		task = "yutnori.do-throw"
	}
	return whose, env.Say(task)
}

// statusNote returns what is most worth a second line, if anything is.
func statusNote(env *screen.Env, s picture, taught tip) string {
	n := namer{env, s.options}
	switch {
	case s.moves >= s.options.MostMoves():
		return env.Count("yutnori.at-limit", s.moves)
	case s.hint != nil:
		return s.hint.note(env, s.cursor)
	case s.recap.Passed != nil && s.motion == motion{}:
		return env.Say("yutnori.passed-"+s.recap.Passed.Throw.String(), words.With{"Name": n.side(s.recap.Passed.Seat)})
	case taught != noTip:
		return env.Say("yutnori.tip-" + string(taught))
	case s.last != nil && s.last.effect == catches && s.motion == motion{}:
		return n.catch(*s.last)
	case s.options.RealSticks && s.awaits(yutnori.Throwing) && s.state.Bank != yutnori.Bank{}:
		return env.Say("yutnori.banked", words.With{"Throws": handNote(env, s.state.Bank)})
	case s.recap.Openers != nil:
		var thrown []string
		for _, opener := range s.recap.Openers {
			thrown = append(thrown, n.side(opener.Seat)+": "+throwName(env, opener.Throw))
		}
		return strings.Join(thrown, " · ")
	case s.state.InOpening():
		return env.Say("yutnori.opening")
	case s.trail() != nil:
		return env.Say("yutnori.moved", words.With{
			"Name": n.side(s.last.seat), "Throw": throwName(env, s.last.Throw), "Steps": env.Say("yutnori.steps-" + s.last.Throw.String()),
		})
	case s.practice && s.use == playing:
		return env.Say("app.practice")
	case s.moves == 0 && s.options.Series.BestOf > 0:
		return seriesName(env, s.options.Series.BestOf)
	}
	return ""
}
