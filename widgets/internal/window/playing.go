package window

import (
	"time"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
)

// offerTime is how long the header offers a replaced game. The menu goes on doing so.
const offerTime = 20 * time.Second

// Play opens a game by its name.
func (w *Window) Play(name string) {
	if g, ok := w.find(name); ok {
		w.play(g, g.Open, time.Time{})
	}
}

// Replace implements screen.Navigator.
func (w *Window) Replace(name string, start func()) {
	g, _ := w.find(name)
	var offerUntil time.Time
	if g.Unfinished() {
		offerUntil = w.env.Clock.Now().Add(offerTime)
	}
	w.play(g, func() {
		start()
		g.Open()
	}, offerUntil)
}

// play closes the pages before open runs, as they were built for another game.
func (w *Window) play(g game, open func(), offerUntil time.Time) {
	w.leave()
	w.closeSheet()
	w.base.Close()
	open()
	w.stack = append(w.stack[:1], &level{game: &g, offerUntil: offerUntil, screen: g.Play})
	w.build(1)
	w.enter()
}

// titleOrOffer returns a page's title, with the offer of a replaced game in its place while that stands.
func (w *Window) titleOrOffer(page *built) fyne.CanvasObject {
	title := controls.Heading(page.Title, 18)
	if !w.env.Clock.Now().Before(page.offerUntil) || !page.game.CanBringBack() {
		return title
	}
	item := w.env.BringBackItem(page.game.name, page.game)
	offer := controls.NewButton(item.Title, item.Do)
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
