package yutnoriview

import (
	"fmt"
	"time"

	"madang/gamecore/saves"
	"madang/gamecore/schedule"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/turns"
	"madang/widgets/yutnoriview/internal/art"
)

type table = turns.Table[yutnori.Options, yutnori.State, yutnori.Move]

// use is what a table is for.
type use int

const (
	playing use = iota
	// solving is one turn with no throw, and analysing any number of turns with throws that are chosen.
	solving
	analysing
)

// model turns the match's events into what is drawn, and input into actions.
type model struct {
	*table
	env *screen.Env
	use use
	// isCoached keeps the hint open from move to move.
	isCoached bool
	// stood, unless nil, is told of each game that comes to rest.
	stood func(*yutnori.Record)

	standing screen.Value[standing]
	choice   screen.Value[choice]
	motion   screen.Value[motion]
	call     screen.Value[call]
	// progress is how far the motion, or the call, has got.
	progress    screen.Value[float64]
	tip         screen.Value[tip]
	preferences screen.Value[preferences]
	timeline    *timeline

	// flick is how the throw that is being made left the hand.
	flick    art.Flick
	coaching schedule.Stop
	owed     *owedMission
	// isNews is set while a line that has just come up needs time to be read.
	isNews bool
}

func newModel(env *screen.Env) *model {
	return modelAt(env, env.Store, screen.NewValue(preferencesFile.Load(env.Store, defaultPreferences)))
}

// sideTable returns a model whose games are kept nowhere, and leave m's alone.
func (m *model) sideTable(purpose use) *model {
	side := modelAt(m.env, store.New(store.Memory(), func(store.Problem) {}), m.preferences)
	side.use = purpose
	return side
}

func modelAt(env *screen.Env, files *store.Store, preferred screen.Value[preferences]) *model {
	m := &model{
		env: env, standing: screen.NewValue(standing{}), choice: screen.NewValue(noChoice()),
		motion: screen.NewValue(motion{}), call: screen.NewValue(call{}), progress: screen.NewValue(1.0), tip: screen.NewValue(noTip),
		preferences: preferred, timeline: newTimeline(env.Clock),
	}
	m.table = turns.NewTable(env, flow.Flow{}, saves.NewSlot(files, env.Clock.Now, yutnori.DefaultOptions, flow.Summarise), m)
	return m
}

// setOut opens a practice game from a position, between the sides of some options.
// The position must be one that a game can go on from.
func (m *model) setOut(p yutnori.Position, options yutnori.Options) {
	var seed uint64
	if m.use == playing { // a side table casts no throw
		seed = m.env.NewSeed()
	}
	game, err := flow.Practice(p, options, seed)
	if err != nil {
		panic(fmt.Sprintf("yutnoriview: a screen offered %v: %v", p, err))
	}
	m.PlayOn(game, 0)
}

// people seats a person on each side of a position.
func people(p yutnori.Position) []yutnori.Side { return make([]yutnori.Side, p.Sides) }

func (m *model) picture() picture {
	return picture{m.standing.Now(), m.motion.Now(), m.choice.Now(), m.call.Now()}
}

// Rest implements turns.Presenter.
func (m *model) Rest(game *yutnori.Record) {
	m.isNews = false
	m.tip.Publish(noTip)
	m.call.Publish(call{})
	m.stand(game)
	m.setMission()
}

func (m *model) stand(game *yutnori.Record) {
	m.dropChoice()
	m.motion.Publish(motion{})
	shown := standingOf(game)
	shown.company, shown.use = m.Company(), m.use
	m.standing.Publish(shown)
	m.progress.Publish(1)
	switch {
	case !m.picture().awaits(yutnori.Moving):
	case m.isCoached && m.InView():
		m.askCoach()
	default:
		m.rechoose(func(*choice) {})
	}
	if m.stood != nil {
		m.stood(game)
	}
	m.timeline.follow(game, m.InView() && m.showsChances())
}

func (m *model) dropChoice() {
	m.coaching.Cancel()
	m.choice.Publish(noChoice())
}

// Beat implements turns.Presenter.
func (m *model) Beat() time.Duration {
	const beat, readingTime = 260 * time.Millisecond, 1500 * time.Millisecond
	pause := m.preferences.Now().Speed.scale(beat)
	if m.isNews {
		pause += readingTime
	}
	return pause
}
