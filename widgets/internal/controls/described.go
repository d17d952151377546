package controls

import "fyne.io/fyne/v2"

// Described gives the widget that embeds it a label and a role for a screen reader.
type Described struct {
	Label string
	// Pressable makes the role a button's; otherwise it is text.
	Pressable bool
}

// AccessibilityLabel implements fyne.Accessible.
func (d *Described) AccessibilityLabel() string { return d.Label }

// AccessibilityRole implements fyne.Accessible.
func (d *Described) AccessibilityRole() fyne.AccessibleRole {
	if d.Pressable {
		return fyne.AccessibleRoleButton
	}
	return fyne.AccessibleRoleText
}
