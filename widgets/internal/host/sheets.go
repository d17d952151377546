package host

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"madang/widgets/internal/kit"
)

// Tell shows a message.
func (e *Env) Tell(title, message string) {
	e.Push(func(p *Page) { e.Info(p, title, kit.Body(message)) })
}

// Info makes a page a sheet whose one button closes it.
func (e *Env) Info(p *Page, title string, rows ...fyne.CanvasObject) {
	p.Sheet, p.Title, p.Content = true, title, kit.Column(kit.Margin, rows...)
	p.Footer, p.Confirm = kit.NewButton(e.Say("app.ok"), e.Pop).Styled(kit.Main), e.Pop
}

// Ask shows a question, and calls do only if the player presses the action.
func (e *Env) Ask(title, question, action string, do func()) {
	e.Push(func(p *Page) {
		p.Sheet, p.Title, p.Content = true, title, kit.Body(question)
		p.Footer = kit.Grid(2, kit.Gap,
			kit.NewButton(e.Say("app.cancel"), e.Pop),
			kit.NewButton(action, func() {
				e.Pop()
				do()
			}).Styled(kit.Main))
	})
}

// Lesson is one illustrated point of a "How to play".
type Lesson struct {
	Art kit.Art
	// Key is the stem of the lesson's two messages, which end in ".title" and ".text".
	Key string
}

// HowTo returns the menu item that shows a game's lessons. It names its keys in a closing note.
func (e *Env) HowTo(game string, lessons []Lesson) MenuItem {
	return MenuItem{e.Say("app.how-to"), func() {
		e.Push(func(p *Page) {
			var rows []fyne.CanvasObject
			for _, lesson := range lessons {
				picture := container.NewCenter(kit.Sized(84, 84, kit.NewPicture(lesson.Art)))
				text := kit.Titled(e.Say(lesson.Key+".title"), e.Say(lesson.Key+".text"))
				rows = append(rows, kit.Row(kit.Margin, picture, kit.Grow(kit.Middle(text))))
			}
			if !fyne.CurrentDevice().IsMobile() {
				rows = append(rows, kit.Field(e.Say("app.keyboard"), kit.Note(e.Say(game+".keys"))))
			}
			e.Info(p, e.Say("app.how-to"), rows...)
		})
	}}
}

// SetUp describes a game's set-up sheet.
type SetUp struct {
	Game string
	Rows []fyne.CanvasObject
	// Replaces warns that starting ends a game in progress.
	Replaces bool
	HowTo    MenuItem
	Start    func()
}

// SetUpSheet makes a page a set-up sheet.
func (e *Env) SetUpSheet(p *Page, s SetUp) {
	p.Sheet, p.Title, p.Confirm = true, e.Say(s.Game+".title"), s.Start
	p.Content = kit.Column(kit.Margin, s.Rows...)
	warning := kit.Note(e.Say("app.replaces")).Centred()
	warning.Colour, warning.Bold = kit.Colours().Bad, true
	kit.SetVisible(warning, s.Replaces)
	p.Footer = kit.Column(6, warning, kit.Row(kit.Gap,
		kit.NewButton(s.HowTo.Title, s.HowTo.Do),
		kit.Grow(kit.NewButton(e.Say("app.start"), s.Start).Styled(kit.Main))))
}
