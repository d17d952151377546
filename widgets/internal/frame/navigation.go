package frame

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
)

// smallestWindow is square, so that a phone's screen fits either way up.
const smallestWindow = 320

// navigation is the stack of screens. Only two are ever built: the topmost
// full screen, and over it the top screen if that is a sheet.
type navigation struct {
	stack       []host.Screen
	base, sheet *built
	// entered is the page between its Enter and its Leave.
	entered *host.Page
	root    *fyne.Container
	palette *kit.Palette
}

type built struct {
	*host.Page
	depth  int
	object fyne.CanvasObject
}

func (f *Frame) start(home host.Screen) {
	f.root = kit.Sized(smallestWindow, smallestWindow, kit.Layers())
	f.window.SetPadded(false)
	f.window.SetContent(f.root)
	f.Push(home)
}

// Push implements host.Navigator.
func (f *Frame) Push(screen host.Screen) {
	f.stack = append(f.stack, screen)
	f.showTop()
}

// Pop implements host.Navigator.
func (f *Frame) Pop() {
	if len(f.stack) > 1 {
		f.stack = f.stack[:len(f.stack)-1]
		f.showTop()
	}
}

// Open implements host.Navigator.
func (f *Frame) Open(screen host.Screen) {
	f.leave()
	f.stack = append(f.stack[:1], screen)
	f.closeSheet()
	f.build(1)
	f.enter()
}

// Rebuild implements host.Navigator.
func (f *Frame) Rebuild() {
	f.leave()
	f.build(f.base.depth)
	f.showTop()
}

// Relayout implements host.Navigator.
func (f *Frame) Relayout() { kit.Relayout(f.top().object) }

// Blur tells the top page that the player has gone elsewhere. It waits for the
// saves, as a phone may now end the app without a word.
func (f *Frame) Blur() {
	f.releaseKeys()
	call(f.top().Blur)
	f.Flush()
}

func (f *Frame) top() *built {
	if f.sheet != nil {
		return f.sheet
	}
	return f.base
}

// back goes up one level, and from the home screen leaves the app on a phone.
func (f *Frame) back() {
	if used := f.top().Back; used != nil && used() {
		return
	}
	if phone, ok := fyne.CurrentApp().Driver().(mobile.Driver); ok && len(f.stack) == 1 {
		phone.GoBack()
	}
	f.Pop()
}

func (f *Frame) showTop() {
	f.leave()
	f.closeSheet()
	top := len(f.stack) - 1
	if top == 0 || f.base.depth != top { // any sheet may have changed what the home screen says
		f.build(top)
	}
	// Coming back to a sheet from a full screen, what lay under it is missing.
	for depth := top - 1; f.base.depth > top; depth-- {
		if page := f.fill(depth); page.Sheet {
			page.Close()
		} else {
			f.showBase(page)
		}
	}
	f.enter()
}

func (f *Frame) fill(depth int) *built {
	page := &built{Page: &host.Page{}, depth: depth}
	f.stack[depth](page.Page)
	return page
}

func (f *Frame) build(depth int) {
	if page := f.fill(depth); page.Sheet {
		f.showSheet(page)
	} else {
		f.showBase(page)
	}
}

func (f *Frame) showBase(page *built) {
	if f.base != nil {
		f.base.Close()
	}
	f.base, f.palette = page, kit.Colours()
	page.object = f.framed(page)
	f.root.Objects = []fyne.CanvasObject{page.object}
	f.root.Refresh()
}

func (f *Frame) showSheet(page *built) {
	f.sheet, page.object = page, f.sheeted(page.Page)
	canvas := f.window.Canvas()
	corner, size := canvas.InteractiveArea()
	kit.Place(page.object, corner.X, corner.Y, size.Width, size.Height)
	canvas.Overlays().Add(page.object)
}

func (f *Frame) closeSheet() {
	if f.sheet != nil {
		f.window.Canvas().Overlays().Remove(f.sheet.object)
		f.sheet.Close()
		f.sheet = nil
	}
}

func (f *Frame) enter() {
	f.entered = f.top().Page
	call(f.entered.Enter)
}

func (f *Frame) leave() {
	f.window.Canvas().Unfocus()
	if page := f.entered; page != nil {
		f.entered = nil
		call(page.Leave)
	}
}

func call(f func()) {
	if f != nil {
		f()
	}
}
