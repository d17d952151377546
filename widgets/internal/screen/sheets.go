package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"madang/gamecore/schedule"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/quirks"
)

// Tell shows a message.
func (e *Env) Tell(title, message string) {
	e.Push(func(p *Page) { e.Info(p, title, controls.Body(message)) })
}

// Info makes a page a sheet whose one button closes it.
func (e *Env) Info(p *Page, title string, rows ...fyne.CanvasObject) {
	p.AsSheet(title, layout.Column(look.Margin, rows...))
	p.Footer = controls.NewButton(e.Say("app.ok"), e.Pop).Styled(controls.Main)
	p.Confirm = e.Pop
}

// CloseWhen closes a sheet by itself, once a change in the sources has made it needless.
func (e *Env) CloseWhen(p *Page, isNeedless func() bool, sources ...Source) {
	var closing schedule.Stop
	onTop := false
	check := func() {
		closing.Cancel()
		if onTop && isNeedless() {
			closing = e.Clock.After(0, e.Pop) // not from inside the change
		}
	}
	p.Enter = func() {
		onTop = true
		check()
	}
	p.Leave = func() {
		onTop = false
		check()
	}
	p.Bind(check, sources...)
}

// Ask shows a question, and calls do only if the player presses the action.
func (e *Env) Ask(title, question, action string, do func()) {
	e.Push(func(p *Page) {
		p.AsSheet(title, controls.Body(question))
		p.Footer = layout.Grid(2, look.Gap,
			controls.NewButton(e.Say("app.cancel"), e.Pop),
			controls.NewButton(action, func() {
				e.Pop()
				do()
			}).Styled(controls.Main))
	})
}

// Lesson is one illustrated point of a "How to play".
type Lesson struct {
	Art controls.Art
	// Key is the stem of the lesson's two messages, which end in ".title" and ".text".
	Key string
}

// HowTo returns the menu item that shows a game's lessons. It names its keys in a closing note.
func (e *Env) HowTo(game string, lessons []Lesson) MenuItem {
	return MenuItem{e.Say("app.how-to"), func() {
		e.Push(func(p *Page) {
			var rows []fyne.CanvasObject
			for _, lesson := range lessons {
				picture := container.NewCenter(layout.Sized(84, 84, controls.NewPicture(lesson.Art)))
				text := controls.Titled(e.Say(lesson.Key+".title"), e.Say(lesson.Key+".text"))
				rows = append(rows, layout.Row(look.Margin, picture, layout.Grow(layout.Middle(text))))
			}
			if !quirks.IsHandheld() {
				rows = append(rows, controls.Captioned(e.Say("app.keyboard"), controls.Note(e.Say(game+".keys"))))
			}
			e.Info(p, e.Say("app.how-to"), rows...)
		})
	}}
}

// SetUp describes a game's set-up sheet.
type SetUp struct {
	Game     string
	Rows     []fyne.CanvasObject
	Progress Progress
	HowTo    MenuItem
	// Start opens the new game.
	Start func()
	// Enter is set in a board game, whose sheet is then that of AgainstComputer, and offers the other ways.
	Enter func(Way)
}

// ReplaceWarning returns the line over Start, which is hidden unless there is a game to replace.
func (e *Env) ReplaceWarning(progress Progress) fyne.CanvasObject {
	warning := controls.Note(e.Say("app.replaces")).Centred()
	warning.Colour, warning.Bold = look.Colours().Bad, true
	layout.SetVisible(warning, progress.Unfinished())
	return warning
}

func (e *Env) waysRow(enter func(Way)) fyne.CanvasObject {
	name := func(way Way) string { return e.Say("home.way-" + string(way)) }
	row := layout.Grid(3, 6, controls.NewButton(name(AgainstComputer), nil).Styled(controls.Chosen))
	for _, way := range []Way{RoundThisScreen, EveryonesPhones} {
		row.Add(controls.NewButton(name(way), func() { enter(way) }))
	}
	return row
}

// SetUpSheet makes a page a set-up sheet.
func (e *Env) SetUpSheet(p *Page, s SetUp) {
	start := func() { e.Replace(s.Game, s.Start) }
	rows := layout.Column(look.Margin)
	if s.Enter != nil {
		rows.Add(e.waysRow(s.Enter))
	}
	rows.Objects = append(rows.Objects, s.Rows...)
	if s.Progress.Keeper().HasKept() {
		rows.Add(controls.NewButton(e.Say("app.bring-back"), func() { e.BringBack(s.Game) }))
	}
	p.AsSheet(e.Say(s.Game+".title"), rows)
	p.Confirm = start
	p.Footer = layout.Column(6, e.ReplaceWarning(s.Progress), layout.Row(look.Gap,
		controls.NewButton(s.HowTo.Title, s.HowTo.Do),
		layout.Grow(controls.NewButton(e.Say("app.start"), start).Styled(controls.Main))))
}
