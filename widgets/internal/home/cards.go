package home

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
)

// onward returns the button that goes back to a game in progress or to its result, or welcomes a new player.
// It is nil if there is none of these.
func (h Home) onward(g *catalog.Game) *controls.Button {
	open := func() { h.Play(g.Name) }
	switch {
	case g.Unfinished():
		return controls.NewButton(h.Env.Say("home.resume"), open).Styled(controls.Main)
	case g.HasResult != nil && g.HasResult():
		return controls.NewButton(h.Env.Say("home.result"), open)
	case g.Welcome != nil:
		if welcome, isNew := g.Welcome(); isNew {
			return controls.NewButton(welcome.Title, welcome.Do).Styled(controls.Main)
		}
	}
	return nil
}

// card resumes an unfinished game at one tap, and otherwise opens the set-up sheet.
func (h Home) card(g *catalog.Game, content fyne.CanvasObject) *controls.Button {
	return controls.NewCardButton(h.Env.Say(g.Name+".title"), content, func() {
		if g.Unfinished() {
			h.Play(g.Name)
		} else {
			h.Env.Push(g.SetUp)
		}
	})
}

func (h Home) largeCard(g *catalog.Game) fyne.CanvasObject {
	line := controls.Note(g.Tagline()).Within(2)
	line.MayCut = true // it may name the players
	text := layout.Column(2, controls.Heading(h.Env.Say(g.Name+".title"), 22), line)
	if onward := h.onward(g); onward != nil {
		line.Within(1)
		text.Add(layout.Pad(0, 2, onward.OneLine()))
	}
	art := controls.NewPicture(g.Art)
	between := look.Zoom(look.Margin)
	lowest := func(width float32) float32 { return max(look.Zoom(72), layout.HeightFor(text, 0.55*width-between)) }
	head := layout.Fitted(lowest, layout.Arrange(func(size fyne.Size) {
		side := min(size.Height, 0.45*size.Width)
		layout.Place(art, 0, (size.Height-side)/2, side, side)
		width := size.Width - side - between
		height := layout.HeightFor(text, width)
		layout.Place(text, side+between, (size.Height-height)/2, width, height)
	}, art, text))

	parts := layout.Column(6, layout.Grow(h.card(g, head).Styled(controls.Bare)), layout.Grow(h.ways(g)))
	all := layout.Column(0, layout.Sized(0, look.Gap, layout.Layers()), layout.Grow(parts), h.links(g))
	return layout.Layers(controls.CardBack(), layout.Pad(look.Gap, 0, all))
}

func (h Home) links(g *catalog.Game) fyne.CanvasObject {
	links := g.Links()
	links = slices.Insert(links, len(links)/2, h.Links...)
	row := layout.Grid(len(links), 0)
	for _, link := range links {
		row.Add(controls.NewButton(link.Title, link.Do).OneLine().Styled(controls.Quiet))
	}
	return row
}

func (h Home) smallCards(games []*catalog.Game) fyne.CanvasObject {
	cards := layout.Grid(len(games), look.Gap)
	for _, g := range games {
		cards.Add(h.smallCard(g))
	}
	return cards
}

func (h Home) smallCard(g *catalog.Game) fyne.CanvasObject {
	var art fyne.CanvasObject = controls.NewPicture(g.Art)
	if g.Unfinished() {
		art = withCorner(art, controls.NewIconButton(h.Env.Say("app.new-game"), look.IconAdd, func() {
			h.Env.Push(g.SetUp)
		}))
	}
	name := controls.Heading(h.Env.Say(g.Name+".short"), 14).Centred()
	line := controls.Note(g.Tagline()).Centred().Within(2)
	line.TextSize = 12
	tagline := layout.Sized(0, look.Enlarged(32), line)
	about := layout.Column(2, layout.Grow(layout.Sized(0, look.Touch, art)), name, tagline)
	// The tagline gives way where there is no room for it.
	lowest := func(width float32) float32 { return look.Zoom(look.Touch+2) + name.HeightFor(width) }
	parts := layout.Column(2, layout.Grow(layout.Fitted(lowest, layout.Arrange(func(size fyne.Size) {
		tagline.Show()
		layout.SetVisible(tagline, layout.HeightFor(about, size.Width) <= size.Height)
		about.Resize(size)
		layout.Relayout(about)
	}, about))))
	if onward := h.onward(g); onward != nil {
		parts.Add(onward.OneLine())
	}
	return h.card(g, layout.Pad(5, 5, parts))
}

// withCorner puts a button at the top right, and a picture beside or under it: wherever that can be larger.
func withCorner(picture, button fyne.CanvasObject) fyne.CanvasObject {
	return layout.Arrange(func(size fyne.Size) {
		side := look.Zoom(look.Touch)
		layout.Place(button, size.Width-side, 0, side, side)
		if size.Height > size.Width {
			layout.Place(picture, 0, side+2, size.Width, size.Height-side-2)
		} else {
			layout.Place(picture, 0, 0, size.Width-side-2, size.Height)
		}
	}, picture, button)
}
