package yutnoriview

import (
	"time"

	"madang/gamecore/match"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
	"madang/widgets/internal/sound"
	"madang/widgets/internal/turns"
	"madang/widgets/yutnoriview/internal/art"
)

const (
	previewTime = 600 * time.Millisecond
	tumbleTime  = 800 * time.Millisecond
	stepTime    = 190 * time.Millisecond
	cheerTime   = 1400 * time.Millisecond
	// flightSteps is how many steps' time a captured piece takes to go back.
	flightSteps = 3
)

type event = match.Event[yutnori.State, yutnori.Move]

// Scenes implements turns.Presenter.
func (m *model) Scenes(e event, game *yutnori.Record) []turns.Scene {
	options := game.Options()
	byComputer := flow.Flow{}.IsComputer(options, e.Seat)
	paced := func(length time.Duration) time.Duration {
		if byComputer {
			return m.preferences.Now().Speed.scale(length)
		}
		return length
	}
	made := wayOf(e.Before.Position, e.Move)
	scenes := []turns.Scene{{Begin: func() { m.begin(byComputer) }}}
	switch {
	case !e.Move.IsThrow():
		if byComputer {
			scenes = append(scenes, turns.Scene{Length: paced(previewTime), Begin: func() { m.move(motion{preview: &made}) }})
		}
		scenes = append(scenes, turns.Scene{
			Length: m.env.Motion(paced(time.Duration(made.steps()) * stepTime)),
			Begin:  func() { m.move(motion{walk: &made}) }, Frame: m.walkFrame(made),
		})
	case byComputer || !options.RealSticks:
		scenes = append(scenes, turns.Scene{Length: m.env.Motion(paced(tumbleTime)), Frame: m.progress.Publish, Begin: func() {
			m.move(motion{toss: &art.Toss{Throw: e.Move.Throw, Number: e.Moves - 1}})
			m.env.Sound(sound.Sticks)
		}})
	}
	scenes = append(scenes, turns.Scene{Begin: func() { m.land(made, game) }})
	if e.After.Over() {
		scenes = append(scenes, m.celebration(byComputer))
	}
	return scenes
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

// steps is the length of a move's animation.
func (w way) steps() int {
	if w.effect == catches {
		return len(w.route) + flightSteps
	}
	return len(w.route)
}

// walkFrame returns a frame function that sounds each station as it is reached.
func (m *model) walkFrame(w way) func(float64) {
	sounded := 0
	return func(progress float64) {
		m.progress.Publish(progress)
		reached := min(int(progress*float64(w.steps())), len(w.route))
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
	}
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

func (m *model) celebration(ofComputer bool) turns.Scene {
	effect := sound.Win
	if ofComputer {
		effect = sound.Lose
	}
	return turns.Scene{Length: m.env.Motion(cheerTime), Begin: func() { m.env.Sound(effect) }, Frame: m.progress.Publish}
}
