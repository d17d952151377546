package window

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/quirks"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/touch"
)

// smallestWindow is square, so that a phone's screen fits either way up.
const smallestWindow = 320

// navigation is the stack of screens. Only two are ever built: the topmost
// full screen, and over it the top screen if that is a sheet.
type navigation struct {
	stack       []*level
	base, sheet *built
	// entered is the page between its Enter and its Leave.
	entered *screen.Page
	// hidden is set while the app is in the background.
	hidden  bool
	fingers touch.Fingers
	root    *fyne.Container
	palette *look.Palette
	scale   look.Scale
	watcher func(Shown)
}

// level is a place in the stack, and what outlives the pages that are built for it.
type level struct {
	screen screen.Screen
	// scrolled is how far the last page was scrolled.
	scrolled float32
	// game is set for a game in progress, and offerUntil if it has just replaced another.
	game       *catalog.Game
	offerUntil time.Time
}

type built struct {
	*screen.Page
	*level
	endOffer func()
	depth    int
	object   fyne.CanvasObject
}

func (w *Window) start(home screen.Screen) {
	w.root = layout.Layers()
	w.fingers.Screen = func() fyne.CanvasObject { return w.top().object }
	w.fingers.OnSecondTap = func() { call(w.top().Hurry) }
	w.fingers.ShowsResult, w.fingers.OnStray = w.showsResult, w.dimWhileDrummed
	w.fingers.OnHandled = w.withdrawOffer
	w.fingers.OnFinger = w.env.NoteFinger
	w.native.SetPadded(false)
	w.fit(w.native.Canvas().Size())
	w.Push(home)
	w.native.SetContent(layout.Exactly(smallestWindow, smallestWindow, layout.Arrange(w.arrange, w.root)))
}

// Push implements screen.Navigator.
func (w *Window) Push(shown screen.Screen) {
	w.stack = append(w.stack, &level{screen: shown})
	w.showTop()
}

// Pop implements screen.Navigator.
func (w *Window) Pop() {
	if len(w.stack) > 1 {
		w.stack = w.stack[:len(w.stack)-1]
		w.showTop()
	}
}

// Home implements screen.Navigator.
func (w *Window) Home() {
	w.stack = w.stack[:1]
	w.showTop()
}

// Rebuild implements screen.Navigator.
func (w *Window) Rebuild() {
	w.leave()
	w.closeSheet()
	w.base.Close()
	w.build(w.base.depth)
	w.showTop()
}

// Relayout implements screen.Navigator.
func (w *Window) Relayout() { layout.Relayout(w.top().object) }

// Blur tells the top page that the player has gone elsewhere. It waits for the
// saves, as a phone may now end the app without a word.
func (w *Window) Blur() {
	w.releaseKeys()
	w.fingers.Cancel()
	call(w.top().Blur)
	w.withdrawOffer()
	w.Flush()
}

// Hide stops all that runs or sounds, as the app goes to the background.
func (w *Window) Hide() {
	w.Blur()
	w.stop()
	w.hidden = true
	w.updateAwake()
	w.config.Speaker.Hush()
	w.Flush()
}

// Show lets the top page go on after Hide.
func (w *Window) Show() {
	if w.hidden {
		w.hidden = false
		w.enter()
	}
	w.followDate()
}

// Fingers takes the touches that the driver does not report, as in a browser.
func (w *Window) Fingers() *touch.Fingers { return &w.fingers }

// isUnderDialog tells whether one of Fyne's own dialogs or menus is on top.
func (w *Window) isUnderDialog() bool {
	overlay := w.native.Canvas().Overlays().Top()
	return overlay != nil && overlay != w.top().object
}

func (w *Window) underGlass(o fyne.CanvasObject) fyne.CanvasObject {
	return layout.Layers(o, w.fingers.Glass(w.env.Clock.Now))
}

func (w *Window) top() *built {
	if w.sheet != nil {
		return w.sheet
	}
	return w.base
}

// back goes up one level, and from the home screen leaves the app on a phone.
func (w *Window) back() {
	if overlays := w.native.Canvas().Overlays(); w.isUnderDialog() {
		overlays.Remove(overlays.Top())
		return
	}
	if used := w.top().Back; used != nil && used() {
		return
	}
	if phone, ok := fyne.CurrentApp().Driver().(mobile.Driver); ok && len(w.stack) == 1 {
		phone.GoBack()
	}
	w.Pop()
}

func (w *Window) showTop() {
	w.leave()
	w.closeSheet()
	top := len(w.stack) - 1
	if top == 0 || w.base.depth != top { // any sheet may have changed what the home screen says
		w.build(top)
	}
	// Coming back to a sheet from a full screen, what lay under it is missing.
	for depth := top - 1; w.base.depth > top; depth-- {
		if page := w.fill(depth); page.Sheet {
			page.Close()
		} else {
			w.showBase(page)
			w.closeSheet()
			w.build(top) // in the colours of that page
		}
	}
	w.enter()
}

func (w *Window) fill(depth int) *built {
	page := &built{Page: &screen.Page{}, level: w.stack[depth], depth: depth}
	page.screen(page.Page)
	if page.Sheet {
		return page
	}
	if changed := look.SetNight(page.Night); changed { // its widgets took the colours of the page before
		page.Close()
		return w.fill(depth)
	}
	return page
}

func (w *Window) build(depth int) {
	if page := w.fill(depth); page.Sheet {
		w.showSheet(page)
	} else {
		w.showBase(page)
	}
}

func (w *Window) showBase(page *built) {
	if w.base != nil {
		w.base.Close()
		quirks.DropTextures(w.base.object)
	}
	w.base, w.palette = page, look.Colours()
	page.object = w.underGlass(w.underHeader(page))
	w.root.Objects = []fyne.CanvasObject{page.object}
	w.root.Refresh()
	controls.ScrollTo(page.object, page.scrolled)
}

func (w *Window) showSheet(page *built) {
	w.sheet, page.object = page, w.underGlass(w.sheeted(page.Page))
	canvas := w.native.Canvas()
	corner, size := canvas.InteractiveArea()
	layout.Place(page.object, corner.X, corner.Y, size.Width, size.Height)
	canvas.Overlays().Add(page.object)
	controls.ScrollTo(page.object, page.scrolled)
}

func (w *Window) closeSheet() {
	if w.sheet != nil {
		quirks.DropTextures(w.sheet.object)
		w.native.Canvas().Overlays().Remove(w.sheet.object)
		w.sheet.Close()
		w.sheet = nil
	}
}

func (w *Window) enter() {
	w.tellWatcher()
	if w.hidden {
		return
	}
	w.entered = w.top().Page
	call(w.entered.Enter)
	w.withdrawOffer()
}

func (w *Window) leave() {
	if page := w.top(); page != nil {
		page.scrolled = controls.Scrolled(page.object)
	}
	w.native.Canvas().Unfocus()
	w.fingers.Cancel()
	w.forgetDrumming()
	w.stop()
}

func (w *Window) stop() {
	if page := w.entered; page != nil {
		w.entered = nil
		call(page.Leave)
	}
}

func call(f func()) {
	if f != nil {
		f()
	}
}
