// Package yutnoriview is yutnori on screen. It wires up the packages in internal.
package yutnoriview

import (
	"runtime"

	"fyne.io/fyne/v2"

	"madang/gamecore/backup"
	"madang/gamecore/history"
	"madang/gamecore/saves"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
	"madang/gamecore/yutnori/puzzle"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/together"
	"madang/widgets/internal/turns"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/play"
	"madang/widgets/yutnoriview/internal/setup"
	"madang/widgets/yutnoriview/internal/stats"
	"madang/widgets/yutnoriview/internal/text"
	"madang/widgets/yutnoriview/internal/training"
)

// Game describes yutnori to the shell.
func Game() catalog.Maker {
	return catalog.Maker{
		Name: yutnori.Options{}.Game(), Prepare: prepare, New: newGame, BackupRules: backupRules,
	}
}

// prepare reads more in a browser, where a first use would hold the page in the middle of a tap.
func prepare() {
	art.ReadAnimals()
	if runtime.GOOS == "js" {
		puzzle.Preload()
		opponent.Preload()
	}
}

func backupRules() []backup.Rule {
	return append(saves.BackupRules(yutgame.Definition), puzzle.BackupRule())
}

type game struct {
	screen.Progress
	env     *screen.Env
	model   *play.Model
	sheets  *setup.Sheets
	trainer *training.Trainer
}

func newGame(env *screen.Env) catalog.Game {
	m, ratings := play.New(env, play.Config{IsGame: true, Tips: true}), stats.NewRatings(env)
	g := &game{Progress: m.Saved, env: env, model: m, sheets: setup.New(env, m), trainer: training.New(env, m, ratings)}
	m.Config.OnEnd = g.celebrate
	return catalog.Game{
		Screens: g, Preferences: m.PreferenceRows, Statistics: g.statistics,
		Links: g.links, Welcome: g.welcome, Today: g.trainer.Today,
		Judge: ratings, Enter: g.sheets.Enter, Together: together.NewGame(m.Saved, g.Play, g.sheets.ForRooms()),
		HasResult: m.Saved.HasResult, Fixtures: turns.NewFixtures(m.Saved, g.sheets.ForFixtures()),
	}
}

// links is the row under the ways in, on the home screen.
func (g *game) links() []screen.MenuItem {
	return []screen.MenuItem{
		{Title: g.env.Say("lesson.title"), Do: g.trainer.Learn},
		{Title: g.env.Say("coach.training"), Do: g.trainer.Open},
	}
}

func (g *game) welcome() (screen.MenuItem, bool) {
	return screen.MenuItem{Title: g.env.Say("lesson.offer"), Do: g.trainer.Learn}, g.trainer.IsLessonDue()
}

// Tagline tells of the game in progress, if there is one.
func (g *game) Tagline() string {
	if !g.Unfinished() {
		return g.env.Say("yutnori.tagline")
	}
	saved := g.model.Saved.Slot.Saved()
	return text.NewNamer(g.env, saved.Options()).InProgress(saved.State().Seat)
}

func (g *game) SetUp(p *screen.Page) { g.sheets.Duel(p) }

func (g *game) Replay(encoded []byte, origin screen.Origin) (screen.Screen, error) {
	return screen.Replay(encoded, origin, func(played *yutnori.Record) screen.Screen {
		if origin == screen.Stored && played.State().Over() {
			return g.ending(played)
		}
		return g.trainer.Review(played)
	})
}

func (g *game) Describe(entry history.Entry) catalog.Description { return stats.Describe(g.env, entry) }

func (g *game) statistics(entries []history.Entry) []fyne.CanvasObject {
	if !g.Unfinished() {
		return stats.Statistics(g.env, entries, nil)
	}
	return stats.Statistics(g.env, entries, g.model.Saved.Slot.Saved())
}

func (g *game) Art(c paint.Canvas) {
	board.DrawSwatch(c)
	paper := c.Around(paint.Pt(.5, .5), .9)
	board.Draw(paper, g.env, yutnori.Options{})
	board.DrawPieceAt(paper, 0, 5)
	board.DrawPieceAt(paper, 1, 9)
	toss := art.Toss{Throw: yutnori.Gae, Number: 3}
	art.Sticks(c, toss.Lying(paint.Rect{Min: paint.Pt(0, -.04), Max: paint.Pt(1, .96)}, art.StickLength))
}
