package yutnoriview

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2/data/binding"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
)

const (
	tumbleTime = 800 * time.Millisecond
	stepTime   = 190 * time.Millisecond
	cheerTime  = 1400 * time.Millisecond
	// beat is a computer's pause before each thing that it does; readingTime
	// is added when a line has just come up.
	beat        = 600 * time.Millisecond
	readingTime = 1500 * time.Millisecond
	// flightSteps is how many steps' time a captured piece takes to go back.
	flightSteps = 3
)

// model owns the live game, and is the only caller of the rules. A move is
// saved at once, and shown afterwards.
type model struct {
	env         *screen.Env
	slot        *slot
	preferences preferences
	now         snapshot
	snapshots   binding.Item[*snapshot]
	// progress is how far the sticks have fallen or the piece has walked.
	progress binding.Float
	timeline timeline

	animation clock.Tween
	// thinking is the computer's pause or search, or the coach's.
	thinking clock.Stop
}

func newModel(env *screen.Env, slot *slot) *model {
	return &model{
		env: env, slot: slot, preferences: preferencesFile.Load(env.Store, defaultPreferences),
		snapshots: screen.NewSnapshots[snapshot](), progress: binding.NewFloat(),
	}
}

func (m *model) publish() {
	now := m.now
	screen.Publish(m.snapshots, &now)
}

// rest stops all that runs, and shows the record as it stands.
func (m *model) rest() {
	m.thinking.Cancel()
	m.animation.Cancel()
	m.timeline.working.Cancel()
	live := m.slot.Game()
	s := snapshotAtRest(live)
	s.stationNames, s.showChances, s.chances = m.preferences.StationNames, m.preferences.Chances, m.timeline.keep(live)
	m.now = s
	m.showProgress(1)
	m.publish()
}

func (m *model) enter() {
	m.rest()
	m.resume(0)
}

// resume lets a computer take its next step, after a pause in which the last one is seen.
func (m *model) resume(extra time.Duration) {
	m.followChances()
	level, position := m.now.level(), m.now.state.Position
	if level == yutnori.Person || position.Phase == yutnori.Won {
		return
	}
	pause := m.preferences.Speed.scale(beat)
	m.thinking = m.env.Clock.After(pause+extra, func() {
		if position.Phase == yutnori.Throwing {
			m.cast()
			return
		}
		random := m.env.NewRandom()
		m.thinking = m.env.Clock.Work(func(_ context.Context, deliver func(func())) {
			move := opponent.Choose(level, position, random)
			deliver(func() {
				m.now.chosen, m.now.ways = move.From, []way{wayOf(position, move)}
				m.publish()
				m.thinking = m.env.Clock.After(pause, func() { m.play(move) })
			})
		})
	})
}

func (m *model) cast() {
	live := m.slot.Game()
	m.play(yutnori.Move{Throw: live.State().Rules.Cast(live.Seed(), live.State().Throws)})
}

// play makes a move, shows it, and goes on from there.
func (m *model) play(move yutnori.Move) {
	if m.slot.Play(move) != nil {
		return
	}
	m.thinking.Cancel()
	s := &m.now
	byPerson := s.level() == yutnori.Person
	s.movable, s.ways, s.chosen, s.chip, s.hint, s.passed = nil, nil, noStation, noThrow, nil, nil
	if s.trail = nil; byPerson {
		s.tip = ""
	}
	made := wayOf(s.state.Position, move)
	duration, frame := tumbleTime, m.showProgress
	switch {
	case !move.IsThrow():
		s.walk, duration, frame = &made, time.Duration(made.steps())*stepTime, m.walkFrame(made)
	case byPerson && s.options.RealSticks:
		duration = 0
	default:
		s.tumbling, s.sticks, s.fall = true, move.Throw, len(m.slot.Game().Moves())-1
		m.env.Sound(sound.Sticks)
	}
	if !byPerson {
		duration = m.preferences.Speed.scale(duration)
	}
	m.showProgress(0)
	m.publish()
	m.animation.Start(m.env.Clock, m.env.Motion(duration), frame, func() { m.land(made) })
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
		m.showProgress(progress)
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

// land shows the state that a move led to.
func (m *model) land(made way) {
	unread := m.now.tip
	m.rest()
	var extra time.Duration
	if m.now.tip = unread; unread == "" && m.teach(made) || m.now.passed != nil {
		extra = readingTime
	}
	m.publish()
	m.resume(extra)
	if m.now.state.Over() {
		m.celebrate()
	}
}

func (m *model) celebrate() {
	effect := sound.Lose
	if m.now.level() == yutnori.Person {
		effect = sound.Win
	}
	m.env.Sound(effect)
	m.animation.Start(m.env.Clock, m.env.Motion(cheerTime), m.showProgress, func() {})
}

func (m *model) showProgress(progress float64) { screen.Publish(m.progress, progress) }

func (m *model) undo() {
	live := m.slot.Game()
	if choice := lastChoice(live, statesOf(live)); choice >= 0 {
		m.slot.Undo(choice)
		m.enter()
	}
}

// rematch passes the start to the seat after the one that had it.
func (m *model) rematch() {
	live := m.slot.Game()
	options, states := live.Options(), statesOf(live)
	first := states[slices.IndexFunc(states, func(s yutnori.State) bool { return !s.InOpening() })]
	options.First, options.OpeningThrow = (first.Seat+1)%first.Sides, false
	m.slot.Start(options)
	m.enter()
}
