package window

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

func (w *Window) home(p *screen.Page) {
	env := w.env
	w.today = w.date()
	title := layout.Column(0, controls.Heading(env.Say("app.name"), 28), w.rooms.greeting())
	header := layout.Row(0, layout.Sized(4, 0, layout.Layers()), layout.Grow(title), layout.Middle(w.soundButton()))

	var cards []fyne.CanvasObject
	for _, g := range w.games {
		cards = append(cards, w.card(g))
	}
	shelf := layout.Layers(layout.Grid(1, look.Gap, cards...))
	offers := layout.Column(look.Gap, layout.Grow(shelf))
	for _, g := range w.games {
		if g.Training != nil {
			offers.Add(g.Training())
		}
	}
	settings := w.settingsItem()
	footer := layout.Grid(3, look.Gap,
		controls.NewButton(env.Say("history.title"), func() { w.Push(w.history()) }),
		controls.NewButton(env.Say("open.button"), func() { w.Push(w.openSheet) }),
		controls.NewButton(settings.Title, settings.Do))
	all := layout.Column(look.Gap, header, layout.Grow(controls.NewScroll(offers)), footer)

	columns := 1
	p.Content = layout.Arrange(func(size fyne.Size) {
		widestColumn, tallestCard, margin := look.Zoom(500), look.Zoom(200+look.Gap), look.Zoom(10)
		want := 1
		if size.Width > size.Height {
			want = 2
		}
		if want != columns {
			columns, shelf.Objects[0] = want, layout.Grid(want, look.Gap, cards...)
			defer layout.Relayout(all)
		}
		width := min(size.Width-2*margin, float32(columns)*widestColumn)
		rows := (len(cards) + columns - 1) / columns
		training := layout.HeightFor(offers, width) - layout.HeightFor(shelf, width)
		height := min(size.Height-2*margin,
			header.MinSize().Height+footer.MinSize().Height+float32(rows)*tallestCard+training)
		layout.Place(all, (size.Width-width)/2, (size.Height-height)/2, width, height)
	}, all)
}

// card resumes an unfinished game at one tap, and otherwise opens the set-up sheet.
func (w *Window) card(g game) fyne.CanvasObject {
	env := w.env
	name := env.Say(g.name + ".title")
	tapped := func() { w.Push(g.SetUp) }
	tagline := controls.Note(g.Tagline()).Within(2)
	text := layout.Column(2, controls.Heading(name, 20), tagline)
	lowest := float32(look.Touch)
	newGame, open := tapped, func() { w.Play(g.name) }
	offer := func(first *controls.Button) {
		lowest += look.Enlarged(38)
		second := controls.NewButton(env.Say("app.new-game"), newGame)
		text.Add(layout.Pad(0, 3, layout.Grid(2, 6, first.OneLine(), second.OneLine())))
	}
	switch {
	case g.Unfinished():
		tapped = open
		offer(controls.NewButton(env.Say("home.resume"), open).Styled(controls.Main))
	case g.HasResult != nil && g.HasResult():
		offer(controls.NewButton(env.Say("home.result"), open))
	}
	art := controls.NewPicture(g.Art)
	content := layout.Arrange(func(size fyne.Size) {
		inset := look.Zoom(8)
		side := min(size.Height-2*inset, size.Width*0.36, size.Width-look.Zoom(200))
		layout.Place(art, inset, (size.Height-side)/2, side, side)
		left := side + inset + look.Zoom(look.Margin)
		width := min(size.Width-left-inset, look.Zoom(240))
		tagline.Show()
		layout.SetVisible(tagline, layout.HeightFor(text, width) <= size.Height-inset)
		height := layout.HeightFor(text, width)
		layout.Place(text, left, (size.Height-height)/2, width, height)
		layout.Relayout(text)
	}, art, text)
	return controls.NewCardButton(name, layout.Sized(0, lowest, content), tapped)
}
