package play

import (
	"strings"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/words"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/stage"
	"madang/widgets/yutnoriview/internal/text"
)

// CaptionOf returns what the banner says of a picture.
func (m *Model) CaptionOf(s scene.Picture) stage.Caption {
	said := stage.Caption{Note: m.statusNote(s), Announcement: m.announcement(s)}
	said.Whose, said.Task = m.statusLine(s)
	isNews := m.tip.Now() != guide.NoTip || s.Recap.Passed != nil && s.Motion == scene.Motion{}
	said.Stressed = isNews && said.Note != ""
	if m.Config.IsGame && !s.State.Over() && !s.State.InOpening() {
		following := s.State
		following.Seat = s.State.NextSeat()
		said.Next = m.env.Say("yutnori.next", words.With{"Name": text.NewNamer(m.env, s.Options).Player(following)})
	}
	return said
}

// announcement tells of a deciding game and a stake, until the first throw.
func (m *Model) announcement(s scene.Picture) string {
	if s.Moves > 0 || s.Motion != (scene.Motion{}) || s.Practice {
		return ""
	}
	return text.NewNamer(m.env, s.Options).Announcement(s.IsDecider)
}

// statusLine says whose turn it is and what to do.
func (m *Model) statusLine(s scene.Picture) (whose, task string) {
	env := m.env
	n := text.NewNamer(env, s.Options)
	whose = env.Say("yutnori.turn", words.With{"Name": n.Player(s.State)})
	if n.IsYou(s.State.Seat) {
		whose = env.Say("yutnori.your-turn")
	}
	switch {
	case s.IsComputer(s.State.Seat) && s.State.Phase == yutnori.Throwing:
		task = "yutnori.computer-throws"
	case s.IsComputer(s.State.Seat):
		task = "yutnori.computer-moves"
	case s.Motion != scene.Motion{}:
		return whose, ""
	case s.IsElsewhere:
		task = "together.waiting"
	case s.State.Phase == yutnori.Moving && s.Chosen == guide.NoStation:
		task = "yutnori.do-choose"
	case s.State.Phase == yutnori.Moving:
		task = "yutnori.do-go"
	case s.State.InOpening():
		task = "yutnori.do-contest"
	case s.Recap.Openers != nil:
		task = "yutnori.do-start"
	case m.Config.ThrowPrompt != "":
		task = m.Config.ThrowPrompt
	case s.Recap.Again:
		task = "yutnori.do-throw-again"
	case s.Options.RealSticks:
		task = "yutnori.do-enter"
	default:
		task = "yutnori.do-throw"
	}
	return whose, env.Say(task)
}

// statusNote returns what is most worth a second line, if anything is.
func (m *Model) statusNote(s scene.Picture) string {
	env, taught := m.env, m.tip.Now()
	n := text.NewNamer(env, s.Options)
	switch {
	case s.Moves >= s.Options.MostMoves():
		return env.Count("yutnori.at-limit", s.Moves)
	case s.Hint != nil:
		return text.MoveNote(env, s.Hint, s.Cursor)
	case s.Advised:
		return ""
	case s.Recap.Passed != nil && s.Motion == scene.Motion{} && s.State.Bank != yutnori.Bank{}:
		return env.Say("yutnori.nak-banked", words.With{"Throws": text.HandNote(env, s.State.Bank)})
	case s.Recap.Passed != nil && s.Motion == scene.Motion{}:
		return env.Say("yutnori.passed-"+s.Recap.Passed.Throw.String(), words.With{"Name": n.Side(s.Recap.Passed.Seat)})
	case taught != guide.NoTip:
		return env.Say("yutnori.tip-" + string(taught))
	case s.Last != nil && s.Last.Effect == yutnori.Catches && s.Motion == scene.Motion{}:
		return n.Catch(*s.Last)
	case s.Options.RealSticks && s.Awaits(yutnori.Throwing) && s.State.Bank != yutnori.Bank{}:
		return env.Say("yutnori.banked", words.With{"Throws": text.HandNote(env, s.State.Bank)})
	case s.Recap.Openers != nil:
		var thrown []string
		for _, opener := range s.Recap.Openers {
			thrown = append(thrown, n.Side(opener.Seat)+": "+text.ThrowName(env, opener.Throw))
		}
		return strings.Join(thrown, " · ")
	case s.State.InOpening():
		return env.Say("yutnori.opening")
	case s.State.InLastRound():
		return env.Say("yutnori.last-round-note")
	case s.Trail() != nil:
		return env.Say("yutnori.moved", words.With{
			"Name": n.Side(s.Last.Seat), "Throw": text.ThrowName(env, s.Last.Throw),
			"Steps": env.Say("yutnori.steps-" + s.Last.Throw.String()),
		})
	case s.Practice && m.Config.IsGame:
		return env.Say("app.practice")
	case s.Moves == 0 && s.Options.Series.BestOf > 0:
		return text.SeriesName(env, s.Options.Series.BestOf)
	}
	return ""
}
