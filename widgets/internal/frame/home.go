package frame

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
)

func (f *Frame) home(p *host.Page) {
	env := f.env
	title := kit.Column(0, kit.Heading(env.Say("app.name"), 28), kit.Note(env.Say("home.greeting")).Within(1))
	header := kit.Row(0, kit.Sized(4, 0, kit.Layers()), kit.Grow(title), kit.Middle(f.soundButton()))

	var cards []fyne.CanvasObject
	for _, g := range f.games {
		cards = append(cards, f.card(g))
	}
	shelf := kit.Layers(kit.Grid(1, kit.Gap, cards...))
	settings := f.settingsItem()
	footer := kit.Grid(3, kit.Gap,
		kit.NewButton(env.Say("history.title"), func() { f.Push(f.history()) }),
		kit.NewButton(env.Say("open.button"), func() { f.Push(f.openSheet) }),
		kit.NewButton(settings.Title, settings.Do))
	all := kit.Column(kit.Gap, header, kit.Grow(shelf), footer)

	columns := 1
	p.Content = kit.Arrange(func(size fyne.Size) {
		const widestColumn, tallestCard, margin = 500, 200, 10
		want := 1
		if size.Width > size.Height {
			want = 2
		}
		if want != columns {
			columns, shelf.Objects[0] = want, kit.Grid(want, kit.Gap, cards...)
			defer kit.Relayout(shelf)
		}
		width := min(size.Width-2*margin, float32(columns)*widestColumn)
		rows := (len(cards) + columns - 1) / columns
		height := min(size.Height-2*margin, header.MinSize().Height+kit.Touch+float32(rows)*(tallestCard+kit.Gap))
		kit.Place(all, (size.Width-width)/2, (size.Height-height)/2, width, height)
	}, all)
}

// card resumes an unfinished game at one tap, and otherwise opens the set-up sheet.
func (f *Frame) card(g game) fyne.CanvasObject {
	env := f.env
	name := env.Say(g.name + ".title")
	tapped := func() { f.Push(g.SetUp) }
	tagline := kit.Note(g.Tagline()).Within(2)
	text := kit.Column(2, kit.Heading(name, 20), tagline)
	if g.Unfinished() {
		again := kit.NewButton(env.Say("app.new-game"), tapped)
		tapped = func() { f.Open(g.Play) }
		resume := kit.NewButton(env.Say("home.resume"), tapped).Styled(kit.Main)
		text.Add(kit.Pad(0, 3, kit.Grid(2, 6, resume, again)))
	}
	art := kit.NewPicture(g.Art)
	content := kit.Arrange(func(size fyne.Size) {
		const inset = 8
		side := min(size.Height-2*inset, size.Width*0.36, size.Width-200)
		kit.Place(art, inset, (size.Height-side)/2, side, side)
		left := side + inset + kit.Margin
		width := min(size.Width-left-inset, 240)
		tagline.Show()
		kit.SetVisible(tagline, kit.HeightFor(text, width) <= size.Height-inset)
		height := kit.HeightFor(text, width)
		kit.Place(text, left, (size.Height-height)/2, width, height)
		kit.Relayout(text)
	}, art, text)
	return kit.NewCardButton(name, content, tapped)
}
