package play

import (
	"slices"
	"time"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/turns"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/text"
)

// scenesOf returns how a move is shown, from the state before it to the game that it led to.
func (m *Model) scenesOf(before yutnori.State, move yutnori.Move, game *yutnori.Record) []turns.Scene {
	if move.ByHost() {
		scenes := []turns.Scene{{Begin: func() { m.Rest(game) }}}
		if move == yutnori.TimeUp {
			return append(scenes, m.callOut(scene.LastRoundCall(text.NewNamer(m.env, game.Options())))...)
		}
		return scenes
	}
	options, after, moves := game.Options(), game.State(), len(game.Moves())
	byComputer := !options.Sides[before.Seat].IsPerson()
	paced := func(length time.Duration) time.Duration {
		if byComputer {
			return m.Preferences.Now().Speed.scale(length)
		}
		return length
	}
	names, made := text.NewNamer(m.env, options), before.Outcome(move, options.Missions)
	scenes := []turns.Scene{{Begin: func() { m.begin(byComputer) }}}
	var called scene.Call
	if move.IsThrow() {
		called = scene.ThrowCall(names, move.Throw, before.InOpening())
		if tumble := m.env.Motion(paced(scene.TumbleTime)); byComputer || !options.RealSticks {
			toss := art.Toss{Throw: move.Throw, Number: moves - 1, Flick: m.flick}
			scenes = append(scenes, m.tumble(toss, tumble))
			if tumble > 0 {
				called.Toss = &toss
			}
		}
		if called.Sounds == nil && called.Toss == nil && !byComputer {
			called = scene.Call{} // the chip says as much, at once
		}
	} else {
		if byComputer {
			preview := func() { m.startMotion(scene.Motion{Preview: &made}) }
			scenes = append(scenes, turns.Scene{Length: paced(scene.PreviewTime), Begin: preview})
		}
		scenes = append(scenes, m.walk(made, m.env.Motion(paced(time.Duration(len(made.Path))*scene.StepTime))))
		called = scene.MoveCall(names, made)
	}
	switch place := slices.Index(after.Places(), made.Seat); {
	case after.Over() && !before.Decided():
		called = scene.WinnerCall(names, scene.StandingOf(game))
	case place >= 0 && after.HasFinished(made.Seat):
		called = scene.PlaceCall(names, made.Seat, place)
	}
	scenes = append(scenes, turns.Scene{Begin: func() { m.land(made, game) }})
	if called.Shout != nil {
		called.Length = paced(called.Length)
		scenes = append(scenes, m.callOut(called)...)
	}
	if _, found := options.MissionAt(made.End); found && !byComputer {
		m.owe(game)
		scenes = append(scenes, turns.Scene{Begin: m.setMission})
	}
	return scenes
}

// begin clears the screen for a move. A tip stays until a person acts, as they may not have read it.
func (m *Model) begin(byComputer bool) {
	m.dropChoice()
	if !byComputer {
		m.tip.Publish(guide.NoTip)
	}
}

func (m *Model) startMotion(next scene.Motion) {
	m.progress.Publish(0)
	m.motion.Publish(next)
}

// tumble throws the sticks, and sounds each as it lands.
func (m *Model) tumble(toss art.Toss, length time.Duration) turns.Scene {
	landed := 0
	begin := func() {
		m.startMotion(scene.Motion{Toss: &toss})
		m.env.Sound(sound.Sticks)
	}
	return turns.Scene{Length: length, Begin: begin, Frame: func(progress float64) {
		m.progress.Publish(progress)
		if down, _ := slices.BinarySearch(art.Landings[:], float32(progress)); down > landed {
			landed = down
			m.env.Sound(sound.Straw)
		}
	}}
}

// walk hops a piece along, and sounds each station as it is reached.
func (m *Model) walk(w yutnori.Outcome, length time.Duration) turns.Scene {
	sounded := 0
	begin := func() { m.startMotion(scene.Motion{Walk: &w}) }
	return turns.Scene{Length: length, Begin: begin, Frame: func(progress float64) {
		m.progress.Publish(progress)
		reached := int(progress * float64(len(w.Path)))
		if reached == sounded {
			return
		}
		sounded = reached
		arrivals := map[yutnori.Effect]sound.Effect{
			yutnori.Catches: sound.Capture, yutnori.Stacks: sound.Stack, yutnori.Finishes: sound.Finish,
		}
		if arrival, special := arrivals[w.Effect]; special && reached == len(w.Path) {
			m.env.Sound(arrival)
		} else {
			m.env.Sound(sound.Step)
		}
	}}
}

// land shows the game that a move led to.
func (m *Model) land(made yutnori.Outcome, game *yutnori.Record) {
	m.stand(game)
	m.isNews = m.Standing.Now().Recap.Passed != nil
	if m.isNews || m.tip.Now() != guide.NoTip || !m.Config.Tips {
		return
	}
	s := m.picture()
	if due := guide.DueTip(made, s.State, s.Awaits(yutnori.Moving), m.Preferences.Now().Taught); due != guide.NoTip {
		m.isNews = true
		m.tip.Publish(due)
		m.prefer(func(p *preferences) { p.teach(due) })
	}
}

// callOut shows a call for its length, with motion off too.
func (m *Model) callOut(called scene.Call) []turns.Scene {
	called.Still = !m.env.Settings.Motion
	shout := turns.Scene{Length: called.Length, Begin: func() {
		m.progress.Publish(0)
		m.call.Publish(called)
		for _, effect := range called.Sounds {
			m.env.Sound(effect)
		}
	}}
	if !called.Still {
		shout.Frame = m.progress.Publish
	}
	return []turns.Scene{shout, {Begin: func() { m.call.Publish(scene.Call{}) }}}
}
