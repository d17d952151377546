package screen

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/words"
)

// Checked returns an entry for a name or a mission, over a line that says at once if it cannot all be drawn.
func (e *Env) Checked(entry *controls.Entry) fyne.CanvasObject {
	warning := controls.Note(e.Say("app.undrawable"))
	warning.Colour = look.Colours().Bad
	layout.SetVisible(warning, !words.IsDrawable(entry.Text))
	changed := entry.OnChanged
	entry.OnChanged = func(typed string) {
		changed(typed)
		if warns := !words.IsDrawable(entry.Text); warns != warning.Visible() {
			layout.SetVisible(warning, warns)
			e.Relayout()
		}
	}
	return layout.Column(2, entry, warning)
}
