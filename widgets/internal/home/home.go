// Package home is the first screen: one game large, with its ways in, and the others beside it.
package home

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
)

// Home is what the home screen is made of.
type Home struct {
	Env   *screen.Env
	Games []*catalog.Game
	// Play opens a game as it was left.
	Play func(name string)
	// Greeting stands under the app's name, and Corner across from it.
	Greeting, Corner fyne.CanvasObject
	// Links stand among those of the large card's game.
	Links []screen.MenuItem
	// Footer are the buttons at the foot.
	Footer []screen.MenuItem
}

// Content lays the screen out: in one column, or in a wide window with the large card at the left.
func (h Home) Content() fyne.CanvasObject {
	title := layout.Column(0, controls.Heading(h.Env.Say("app.name"), 26), h.Greeting)
	header := layout.Row(0, layout.Grow(layout.Pad(4, 0, title)), layout.Middle(h.Corner))
	large, rest := layout.Layers(), h.Games
	if i := slices.IndexFunc(h.Games, isLarge); i >= 0 {
		large.Add(h.largeCard(h.Games[i]))
		rest = slices.Delete(slices.Clone(rest), i, i+1)
	}
	body := &body{large: large, rest: layout.Column(look.Gap, layout.Grow(h.smallCards(rest)), h.today(), h.footer())}
	parts := layout.Fitted(body.heightFor, layout.Arrange(body.arrange, body.large, body.rest))
	all := layout.Column(6, header, layout.Grow(controls.NewScroll(parts)))

	return layout.Arrange(func(size fyne.Size) {
		margin := look.Zoom(look.Gap)
		room := size.SubtractWidthHeight(2*margin, 2*margin)
		largest := fyne.NewSize(look.Zoom(520), look.Zoom(look.Enlarged(780)))
		body.isWide = size.Width > size.Height && size.Width >= look.Zoom(540)
		if body.isWide {
			largest = fyne.NewSize(look.Zoom(900), look.Zoom(look.Enlarged(440)))
		}
		own := room.Min(largest)
		layout.Place(all, (size.Width-own.Width)/2, (size.Height-own.Height)/2, own.Width, own.Height)
	}, all)
}

func isLarge(g *catalog.Game) bool { return g.Links != nil && g.Enter != nil }

func (h Home) footer() fyne.CanvasObject {
	buttons := layout.Grid(len(h.Footer), look.Gap)
	for _, item := range h.Footer {
		buttons.Add(controls.NewButton(item.Title, item.Do).OneLine())
	}
	return buttons
}

// body is all that is under the header.
type body struct {
	large, rest *fyne.Container
	isWide      bool
}

func half(width float32) float32 { return (width - look.Zoom(look.Gap)) / 2 }

func (b *body) heightFor(width float32) float32 {
	if b.isWide {
		return max(layout.HeightFor(b.large, half(width)), layout.HeightFor(b.rest, half(width)))
	}
	return layout.HeightFor(b.large, width) + look.Zoom(look.Gap) + layout.HeightFor(b.rest, width)
}

func (b *body) arrange(size fyne.Size) {
	if b.isWide {
		width := half(size.Width)
		layout.Place(b.large, 0, 0, width, size.Height)
		layout.Place(b.rest, size.Width-width, 0, width, size.Height)
		return
	}
	// The spare height is shared in proportion to what each part needs.
	height := layout.HeightFor(b.large, size.Width) * size.Height / b.heightFor(size.Width)
	layout.Place(b.large, 0, 0, size.Width, height)
	top := height + look.Zoom(look.Gap)
	layout.Place(b.rest, 0, top, size.Width, size.Height-top)
}
