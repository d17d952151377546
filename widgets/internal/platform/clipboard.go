//go:build !js

package platform

import "fyne.io/fyne/v2"

// Message returns what to send for a game's short text: outside the site, the text itself.
func Message(shortText string) string { return shortText }

// Copy puts text on the clipboard, and then calls copied.
func Copy(text string, copied func()) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	copied()
}

// Paste reads the clipboard.
func Paste(pasted func(text string)) { pasted(fyne.CurrentApp().Clipboard().Content()) }

// ShareSheet returns nil: Fyne has no way to a system's share sheet.
func ShareSheet() func(message string) { return nil }
