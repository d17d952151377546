package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"madang/widgets/internal/paint"
	"madang/widgets/internal/quirks"
)

// Theme is Madang's fyne.Theme, named for the player's choice. The app is given a pointer to one.
type Theme string

// The themes.
const (
	SystemTheme Theme = "system"
	LightTheme  Theme = "light"
	DarkTheme   Theme = "dark"
)

// isNight belongs to the app's one window, as the scale does.
var isNight bool

// SetNight puts the night's palette in force over the theme's, or ends that, and tells whether this is a change.
func SetNight(on bool) (changed bool) {
	changed, isNight = on != isNight, on
	return changed
}

// Colours returns the palette in force.
func Colours() *Palette {
	settings := fyne.CurrentApp().Settings()
	if chosen, ok := settings.Theme().(*Theme); ok {
		return chosen.palette(settings.ThemeVariant())
	}
	return SystemTheme.palette(settings.ThemeVariant())
}

func (t Theme) palette(system fyne.ThemeVariant) *Palette {
	if isNight {
		return &night
	}
	if t == DarkTheme || t != LightTheme && quirks.SystemVariant(system) == theme.VariantDark {
		return &dark
	}
	return &light
}

// Color implements fyne.Theme, for the few stock widgets in use.
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	p := t.palette(system)
	switch name {
	case theme.ColorNameBackground, theme.ColorNameOverlayBackground:
		return p.Background
	case theme.ColorNameInputBackground, theme.ColorNameMenuBackground, theme.ColorNameButton:
		return p.Card
	case theme.ColorNameInputBorder, theme.ColorNameSeparator:
		return p.Edge
	case theme.ColorNameForeground:
		return p.Ink
	case theme.ColorNamePlaceHolder:
		return p.SoftInk
	case theme.ColorNamePrimary:
		return p.Action
	case theme.ColorNameSelection, theme.ColorNameFocus:
		return paint.Fade(p.Glow, 0.4)
	case theme.ColorNameScrollBar:
		return paint.Fade(p.SoftInk, 0.6)
	case theme.ColorNameShadow:
		return paint.Fade(dark.Background, 0.15)
	}
	if p != &light {
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	}
	return theme.DefaultTheme().Color(name, theme.VariantLight)
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return appFont(style.Bold) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return Zoom(Enlarged(15))
	case theme.SizeNameInnerPadding:
		return Zoom(13.5) // makes an entry as tall as a finger needs
	case theme.SizeNameInputRadius:
		return Zoom(Radius - 2)
	}
	return theme.DefaultTheme().Size(name)
}
