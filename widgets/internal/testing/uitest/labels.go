package uitest

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
)

// noControls take taps, but a screen reader has no use for them: a sheet's backdrop, and a scroll bar.
var noControls = []string{"*window.surface", "*widget.scrollBarArea"}

// labelFaults lists the boards and controls that have no label for a screen reader.
func (a *App) labelFaults() (faults []string) {
	for _, o := range Find[fyne.Widget](a) {
		described, isDescribed := o.(fyne.Accessible)
		if needsLabel(o) && (!isDescribed || described.AccessibilityLabel() == "") {
			faults = append(faults, fmt.Sprintf("%T has no label for a screen reader", o))
		}
	}
	return faults
}

func needsLabel(o fyne.Widget) bool {
	_, tappable := o.(fyne.Tappable)
	return tappable && !slices.Contains(noControls, fmt.Sprintf("%T", o)) || isBoard(o)
}
