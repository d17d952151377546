package screen

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
)

// Screen fills in a page. It is called when the screen takes the place of
// another, and again when the language or the theme changes, so state belongs
// outside it, and building changes none. A full screen is kept while only sheets cover it.
type Screen func(*Page)

// Page is one building of a screen. Any of its functions may be nil.
type Page struct {
	Title   string
	Content fyne.CanvasObject
	// Sheet slides over the screen below, and scrolls its content above the Footer.
	Sheet  bool
	Footer fyne.CanvasObject
	// Night gives a full screen, and the sheets over it, the colours of the night in either theme.
	Night bool
	// Actions stand in the header, before the Menu.
	Actions []*controls.Button
	Menu    []MenuItem
	// Notice, while it has a title, takes the place of the page's. One with something to do is a button.
	Notice *Value[MenuItem]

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
	// ShowsResult tells whether a game's end is shown, which the tapping that led up to it must not sweep away.
	ShowsResult func() bool
	// Awake keeps the screen on, where the system allows it.
	Awake bool
	// Blur is called when the window loses the focus or the app goes to the background.
	Blur func()

	unbind []func()
}

// AsSheet makes the page a sheet.
func (p *Page) AsSheet(title string, content fyne.CanvasObject) {
	p.Sheet = true
	p.Title = title
	p.Content = content
}

// Key is a key that was pressed. Letters have their Latin names in any layout.
type Key struct {
	Name fyne.KeyName
	// Repeat is set while an arrow is held; other keys do not repeat.
	Repeat bool
	// Held is set if KeyUp will follow.
	Held bool
}

// MenuItem is one line of a page's menu.
type MenuItem struct {
	Title string
	Do    func()
}
