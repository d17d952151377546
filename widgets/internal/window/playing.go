package window

import (
	"time"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
)

// offerTime is how long the header offers a replaced game. The menu goes on doing so.
const offerTime = 20 * time.Second

// Play opens a game by its name.
func (w *Window) Play(name string) {
	if g, ok := w.find(name); ok {
		w.play(g, g.Open)
	}
}

// Replace implements screen.Navigator.
func (w *Window) Replace(name string, start func()) {
	g, _ := w.find(name)
	w.play(g, start)
}

// play closes the pages before open runs, as they were built for another game.
func (w *Window) play(g *catalog.Game, open func()) {
	w.leave()
	w.closeSheet()
	w.base.Close()
	before := g.Keeper().LastKept()
	open()
	playing := &level{game: g, screen: g.Play}
	if g.Keeper().LastKept() != before {
		playing.offerUntil = w.env.Clock.Now().Add(offerTime)
	}
	w.stack = append(w.stack[:1], playing)
	w.build(1)
	w.enter()
}

// titleOrOffer returns a page's title, with the offer of a replaced game in its place while that stands.
func (w *Window) titleOrOffer(page *built) fyne.CanvasObject {
	title := controls.Heading(page.Title, 18)
	if !w.env.Clock.Now().Before(page.offerUntil) || page.game.Keeper().LastKept() == "" {
		return title
	}
	offer := controls.NewButton(w.env.Say("app.bring-back"), func() {
		w.bringBack(page.game, page.game.Keeper().LastKept())
	})
	title.Hide()
	page.endOffer = func() {
		offer.Hide()
		title.Show()
	}
	return layout.Layers(title, offer)
}

// withdrawOffer needs no timer: until the player does something, the offer is not in the way.
func (w *Window) withdrawOffer() {
	if page := w.base; page.endOffer != nil && w.env.Clock.Now().After(page.offerUntil) {
		page.endOffer()
		page.endOffer = nil
	}
}
