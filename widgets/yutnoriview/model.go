package yutnoriview

import (
	"time"

	"madang/gamecore/saves"
	"madang/gamecore/schedule"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/turns"
	"madang/widgets/yutnoriview/internal/art"
)

type table = turns.Table[yutnori.Options, yutnori.State, yutnori.Move]

// model turns the match's events into what is drawn, and input into actions.
type model struct {
	*table
	env *screen.Env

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
	m := &model{
		env: env, standing: screen.NewValue(standing{}), choice: screen.NewValue(noChoice()),
		motion: screen.NewValue(motion{}), call: screen.NewValue(call{}), progress: screen.NewValue(1.0), tip: screen.NewValue(noTip),
		preferences: screen.NewValue(preferencesFile.Load(env.Store, defaultPreferences)), timeline: newTimeline(env.Clock),
	}
	m.table = turns.NewTable(env, flow.Flow{}, saves.NewSlot(env.Store, env.Clock.Now, yutnori.DefaultOptions, flow.Summarise), m)
	return m
}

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
	shown.company = m.Company()
	m.standing.Publish(shown)
	m.progress.Publish(1)
	if m.picture().awaits(yutnori.Moving) {
		m.rechoose(func(*choice) {})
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
