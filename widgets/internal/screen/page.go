package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/data/binding"

	"madang/widgets/internal/controls"
)

// Screen fills in a page. It is called when the screen takes the place of
// another, and again when the language or the theme changes, so state belongs
// outside it. A full screen is kept while only sheets cover it.
type Screen func(*Page)

// Page is one building of a screen. Any of its functions may be nil.
type Page struct {
	Title   string
	Content fyne.CanvasObject
	// Sheet slides over the screen below, and scrolls its content above the Footer.
	Sheet  bool
	Footer fyne.CanvasObject
	// Actions stand in the header, before the Menu.
	Actions []*controls.Button
	Menu    []MenuItem

	// Key tells whether it used a key. KeyUp is not called on a phone.
	Key   func(Key) bool
	KeyUp func(fyne.KeyName)
	// Confirm is what Enter and Space do if Key has no use for them.
	Confirm func()
	// Back tells whether it used Esc or Android's Back; if not, the page is left.
	Back func() bool
	// Enter and Leave bracket the time that the page is on top. Timers run only then.
	Enter, Leave func()
	// Hurry is what the second tap of a double tap does: it may end an animation, and no more.
	Hurry func()
	// Awake keeps the screen on, where the system allows it.
	Awake bool
	// Blur is called when the window loses the focus or the app goes to the background.
	Blur func()

	updates []func()
	unbind  []func()
}

// Key is a key that was pressed. Letters have their Latin names in any layout.
type Key struct {
	Name fyne.KeyName
	// Repeat is set while an arrow is held; other keys do not repeat.
	Repeat bool
}

// TurnKey acts on the keys that the turn-based games share, and tells whether this was one.
func (e *Env) TurnKey(key Key, undo, hint func(), setUp Screen) bool {
	switch key.Name {
	case fyne.KeyU, fyne.KeyBackspace:
		undo()
	case fyne.KeyH:
		hint()
	case fyne.KeyN:
		e.Push(setUp)
	default:
		return false
	}
	return true
}

// MenuItem is one line of a page's menu.
type MenuItem struct {
	Title string
	Do    func()
}

// Bind calls show with an item's value, now and on each change, for the life of the page.
func Bind[T comparable](p *Page, item binding.Item[T], show func(T)) {
	shown, _ := item.Get() // a plain item has no error to give
	show(shown)
	p.updates = append(p.updates, func() {
		if value, _ := item.Get(); value != shown {
			shown = value
			show(value)
		}
	})
	listener := binding.NewDataListener(p.Update)
	item.AddListener(listener)
	p.unbind = append(p.unbind, func() { item.RemoveListener(listener) })
}

// Publish sets a model's item.
func Publish[T comparable](item binding.Item[T], value T) {
	_ = item.Set(value) // a plain item has no error to give
}

// NewSnapshots returns the item on which a model publishes each new snapshot.
func NewSnapshots[T any]() binding.Item[*T] {
	return binding.NewItem(func(a, b *T) bool { return a == b })
}

// Update shows every bound value that has changed, in the order of binding.
// Listeners run after the frame that an input arrives in; calling Update right
// after the input draws its effect one frame sooner.
func (p *Page) Update() {
	for i := 0; i < len(p.updates); i++ {
		p.updates[i]()
	}
}

// Close ends the page's bindings.
func (p *Page) Close() {
	for _, unbind := range p.unbind {
		unbind()
	}
	p.updates, p.unbind = nil, nil
}
