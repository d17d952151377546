package yutnoriview

import (
	"slices"
	"time"

	"madang/gamecore/match"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/turns"
	"madang/widgets/yutnoriview/internal/art"
)

const (
	previewTime = 400 * time.Millisecond
	tumbleTime  = 760 * time.Millisecond
	stepTime    = 170 * time.Millisecond
)

type event = match.Event[yutnori.State, yutnori.Move]

// Scenes implements turns.Presenter.
func (m *model) Scenes(e event, game *yutnori.Record) []turns.Scene {
	if isTableMove(e.Move) {
		return []turns.Scene{{Begin: func() { m.Rest(game) }}}
	}
	options := game.Options()
	byComputer := flow.Flow{}.IsComputer(options, e.Seat)
	paced := func(length time.Duration) time.Duration {
		if byComputer {
			return m.preferences.Now().Speed.scale(length)
		}
		return length
	}
	names, made := namer{m.env, options}, wayOf(e.Before.Position, e.Move)
	scenes := []turns.Scene{{Begin: func() { m.begin(byComputer) }}}
	var called call
	if e.Move.IsThrow() {
		called = names.throwCall(e.Move.Throw, e.Before.InOpening())
		if tumble := m.env.Motion(paced(tumbleTime)); byComputer || !options.RealSticks {
			toss := art.Toss{Throw: e.Move.Throw, Number: e.Moves - 1, Flick: m.flick}
			scenes = append(scenes, m.tumble(toss, tumble))
			if tumble > 0 {
				called.toss = &toss
			}
		}
		if called.sounds == nil && called.toss == nil && !byComputer {
			called = call{} // the chip says as much, at once
		}
	} else {
		if byComputer {
			scenes = append(scenes, turns.Scene{Length: paced(previewTime), Begin: func() { m.move(motion{preview: &made}) }})
		}
		scenes = append(scenes, m.walk(made, m.env.Motion(paced(time.Duration(len(made.route))*stepTime))))
		called = names.moveCall(made)
	}
	switch place := slices.Index(e.After.Places(), made.seat); {
	case e.After.Over() && !e.Before.Decided():
		called = names.winnerCall(standingOf(game))
	case place >= 0:
		called = names.placeCall(made.seat, place)
	}
	scenes = append(scenes, turns.Scene{Begin: func() { m.land(made, game) }})
	if called.shout != nil {
		called.length = paced(called.length)
		scenes = append(scenes, m.callOut(called)...)
	}
	if due, found := options.MissionAt(made.end); found && !byComputer {
		m.owed = &owedMission{missionSheet(m.env, names.player(e.Before), due), game.Started, e.Moves}
		scenes = append(scenes, turns.Scene{Begin: m.setMission})
	}
	return scenes
}

// owedMission is the sheet for a move's mission, which outlasts a scene that is cut short.
type owedMission struct {
	sheet   screen.Screen
	started time.Time
	moves   int
}

// setMission shows a mission that is owed. It waits a frame, as a sheet would stop the queue that is calling.
func (m *model) setMission() {
	if m.owed == nil || !m.InView() {
		return
	}
	m.env.Clock.After(0, func() {
		owed, game := m.owed, m.Game()
		if owed == nil || !m.InView() {
			return
		}
		m.owed = nil
		if game.Started.Equal(owed.started) && len(game.Moves()) >= owed.moves {
			m.env.Push(func(p *screen.Page) {
				owed.sheet(p)
				if m.Company().InRoom { // where the others play on, and nobody may be at this screen
					shownAt := len(game.Moves())
					m.env.CloseWhen(p, func() bool { return m.standing.Now().moves != shownAt }, m.standing)
				}
			})
		}
	})
}

// begin clears the table for a move. A tip stays until a person acts, as they may not have read it.
func (m *model) begin(byComputer bool) {
	m.dropChoice()
	if !byComputer {
		m.tip.Publish(noTip)
	}
}

func (m *model) move(next motion) {
	m.progress.Publish(0)
	m.motion.Publish(next)
}

// tumble throws the sticks, and sounds each as it lands.
func (m *model) tumble(toss art.Toss, length time.Duration) turns.Scene {
	landed := 0
	begin := func() {
		m.move(motion{toss: &toss})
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
func (m *model) walk(w way, length time.Duration) turns.Scene {
	sounded := 0
	return turns.Scene{Length: length, Begin: func() { m.move(motion{walk: &w}) }, Frame: func(progress float64) {
		m.progress.Publish(progress)
		reached := int(progress * float64(len(w.route)))
		if reached == sounded {
			return
		}
		sounded = reached
		arrivals := map[effect]sound.Effect{catches: sound.Capture, stacks: sound.Stack, finishes: sound.Finish}
		if arrival, special := arrivals[w.effect]; special && reached == len(w.route) {
			m.env.Sound(arrival)
		} else {
			m.env.Sound(sound.Step)
		}
	}}
}

// land shows the game that a move led to.
func (m *model) land(made way, game *yutnori.Record) {
	m.stand(game)
	m.isNews = m.standing.Now().recap.Passed != nil
	if m.isNews || m.tip.Now() != noTip {
		return
	}
	if due := m.untaughtTip(made); due != noTip {
		m.isNews = true
		m.teach(due)
	}
}

// callOut shows a call for its length, with motion off too.
func (m *model) callOut(called call) []turns.Scene {
	called.still = !m.env.Settings.Motion
	scene := turns.Scene{Length: called.length, Begin: func() {
		m.progress.Publish(0)
		m.call.Publish(called)
		for _, effect := range called.sounds {
			m.env.Sound(effect)
		}
	}}
	if !called.still {
		scene.Frame = m.progress.Publish
	}
	return []turns.Scene{scene, {Begin: func() { m.call.Publish(call{}) }}}
}
