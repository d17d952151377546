package training

import (
	"fmt"

	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/lesson"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/play"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/stage"
)

// class is the screen of the lesson. Each scene has a side table of its own, so nothing is saved.
type class struct {
	trainer *Trainer
	scenes  []lesson.Scene
	index   int
	model   *play.Model
}

// Learn opens the lesson.
func (t *Trainer) Learn() {
	lesson.NoteOpened(t.env.Store)
	c := &class{trainer: t, scenes: lesson.Scenes()}
	c.setOut(0)
	t.env.Push(c.build)
}

// IsLessonDue tells whether the player is new to yutnori here.
func (t *Trainer) IsLessonDue() bool { return lesson.IsDue(t.env.Store, t.model.Saved.Slot.Saved()) }

func (c *class) setOut(index int) {
	c.index = index
	c.model = c.trainer.model.Another(play.Config{Lesson: &c.scenes[index]})
	c.model.Show(c.scenes[index].Game())
}

func (c *class) isLast() bool { return c.index == len(c.scenes)-1 }

func (c *class) next() {
	if c.isLast() {
		c.trainer.playFirstGame()
		return
	}
	c.setOut(c.index + 1)
	c.trainer.env.Rebuild()
}

// playFirstGame starts a game against Chick: as practice, if that leaves a game in progress its place.
func (t *Trainer) playFirstGame() {
	options := lesson.FirstGame()
	t.env.Replace(options.Game(), func() {
		if t.model.Saved.Unfinished() {
			t.model.SetOut(yutnori.Position{Rules: options.Rules, Sides: uint8(len(options.Sides))}, options)
		} else {
			t.model.Saved.Start(options)
		}
	})
}

func (c *class) build(p *screen.Page) {
	env, m, script := c.trainer.env, c.model, c.scenes[c.index]
	skip, main := controls.NewButton(env.Say("coach.skip"), c.next).OneLine(), controls.NewButton("", nil)
	view := m.NewStage(stage.NewPair(skip, main))
	speech := view.Teach(c.index, len(c.scenes))
	m.Present(p, view, func(s *scene.Picture) {
		s.State.Seat = 0 // the turn ends here, so it is never shown as another's
		key := fmt.Sprintf("lesson.%s-%d", script.Name, s.Moves)
		speech.Say(env.Say(key+".title"), env.Say(key+".text"))
		skip.SetEnabled(!script.IsOver(s.Moves))
		switch {
		case !script.IsOver(s.Moves):
			m.OfferPlay(main, *s)
		case c.isLast():
			main.Become(env.Say("lesson.play"), controls.Main, c.next)
		default:
			main.Become(env.Say("lesson.next"), controls.Main, c.next)
		}
	})
	p.Title = env.Say("lesson.title") + " · " + env.Say("lesson."+script.Name)
	p.Menu = []screen.MenuItem{play.HowTo(env)}
	p.Key = func(key screen.Key) bool {
		switch {
		case key.Name == fyne.KeyN:
			c.next()
		case controls.IsConfirm(key.Name):
			main.Press()
		default:
			return m.ChoosingKey(key)
		}
		return true
	}
}
