// Package play is a game of yutnori on screen: it turns a match's events into scenes, and input into moves.
package play

import (
	"fmt"
	"time"

	"madang/gamecore/schedule"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/gamecore/yutnori/lesson"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/turns"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/scene"
)

// Config says what a game, a puzzle or any other use of the board allows.
type Config struct {
	// IsGame is for the player's own game: it is saved, has a seed, and says who is next.
	IsGame bool
	// Tips explains each rule the first time that it comes up.
	Tips bool
	// NoThrows ends play with the throws in hand.
	NoThrows bool
	// Lesson, unless nil, sets the throws and limits the moves.
	Lesson *lesson.Scene
	// Coached keeps the hint open from move to move.
	Coached bool
	// Chances shows the winning chances, whatever the player prefers.
	Chances bool
	// ThrowPrompt, unless empty, is the key of the line that asks for a throw.
	ThrowPrompt string
	// OnChange, unless nil, is told of each game that comes to rest.
	OnChange func(*yutnori.Record)
	// OnEnd, unless nil, is called once the move that ends a game has been shown.
	OnEnd func()
}

// Model turns the match's events into what is drawn, and input into actions.
type Model struct {
	*table
	// Saved is the same table with its saves, or nil if this is not the player's own game.
	Saved  *savedTable
	env    *screen.Env
	Config Config

	Standing screen.Value[scene.Standing]
	choice   screen.Value[guide.Choice]
	motion   screen.Value[scene.Motion]
	call     screen.Value[scene.Call]
	// progress is how far the motion, or the call, has got.
	progress    screen.Value[float64]
	tip         screen.Value[guide.Tip]
	Preferences screen.Value[preferences]
	timeline    *timeline

	// flick is how the throw that is being made left the hand.
	flick    art.Flick
	coaching schedule.Stop
	// owed is nil until its file has been read.
	owed *owedMission
	// isNews is set while a line that has just come up needs time to be read.
	isNews bool
}

// New returns a model, which loads the player's preferences.
func New(env *screen.Env, config Config) *Model {
	return modelWith(env, config, screen.NewValue(preferencesFile.Load(env.Store, defaultPreferences)))
}

// Another returns a model with a game of its own, and the same preferences.
func (m *Model) Another(config Config) *Model { return modelWith(m.env, config, m.Preferences) }

func modelWith(env *screen.Env, config Config, preferred screen.Value[preferences]) *Model {
	m := &Model{
		env: env, Config: config, Preferences: preferred, timeline: newTimeline(env.Clock),
		Standing: screen.NewValue(scene.Standing{}), choice: screen.NewValue(guide.NoChoice()),
		motion: screen.NewValue(scene.Motion{}), call: screen.NewValue(scene.Call{}),
		progress: screen.NewValue(1.0), tip: screen.NewValue(guide.NoTip),
	}
	switch {
	case config.IsGame:
		m.Saved = turns.NewSavedTable(env, yutgame.Definition, m)
		m.table = m.Saved.Table
	case config.Lesson != nil:
		m.table = turns.NewTable(env, config.Lesson.Definition(), m)
	default:
		m.table = turns.NewTable(env, yutgame.Definition, m)
	}
	return m
}

// SetOut opens a practice game from a position, between the sides of some options.
// The position must be one that a game can go on from.
func (m *Model) SetOut(p yutnori.Position, options yutnori.Options) {
	var seed uint64
	if m.Config.IsGame { // no other casts a throw
		seed = m.env.NewSeed()
	}
	game, err := yutgame.Practice(p, options, seed)
	if err != nil {
		panic(fmt.Sprintf("yutnoriview: a screen offered %v: %v", p, err))
	}
	if m.Config.IsGame {
		m.Saved.PlayOn(game, 0)
	} else {
		m.Show(game)
	}
}

// Show opens a game as it stands, at a table that is not the player's own.
func (m *Model) Show(game *yutnori.Record) { m.table.SetOut(game) }

func (m *Model) picture() scene.Picture {
	return scene.Picture{Standing: m.Standing.Now(), Motion: m.motion.Now(), Choice: m.choice.Now(), Call: m.call.Now()}
}

// Rest implements turns.Presenter.
func (m *Model) Rest(game *yutnori.Record) {
	m.isNews = false
	m.tip.Publish(guide.NoTip)
	m.call.Publish(scene.Call{})
	m.stand(game)
	m.isNews = m.announcement(m.picture()) != ""
	m.setMission()
}

func (m *Model) stand(game *yutnori.Record) {
	m.dropChoice()
	m.motion.Publish(scene.Motion{})
	m.Standing.Publish(m.standingAt(game))
	m.progress.Publish(1)
	switch {
	case !m.picture().Awaits(yutnori.Moving):
	case m.Config.Coached && m.InView():
		m.rank()
	default:
		m.rechoose(func(*guide.Choice) {})
	}
	if m.Config.OnChange != nil {
		m.Config.OnChange(game)
	}
	m.timeline.follow(game, m.InView() && m.showsChances())
}

func (m *Model) dropChoice() {
	m.coaching.Cancel()
	m.choice.Publish(guide.NoChoice())
}

// Beat implements turns.Presenter.
func (m *Model) Beat() time.Duration {
	pause := m.Preferences.Now().Speed.scale(scene.BeatTime)
	if m.isNews {
		pause += scene.ReadingTime
	}
	return pause
}
