package screen

import (
	"fmt"
	"slices"

	"madang/widgets/internal/look"
	"madang/widgets/internal/words"
)

// Settings are the player's choices for the whole app.
type Settings struct {
	// Language is empty to follow the system.
	Language words.Language `json:"language"`
	Theme    look.Theme     `json:"theme"`
	TextSize look.TextSize  `json:"textSize"`
	Motion   bool           `json:"motion"`
	Muted    bool           `json:"muted"`
}

// The values that the settings can take.
var (
	Languages = []words.Language{"", words.Korean, words.English}
	Themes    = []look.Theme{look.SystemTheme, look.LightTheme, look.DarkTheme}
	TextSizes = []look.TextSize{look.NormalText, look.LargeText, look.LargestText}
)

// DefaultSettings follow the system.
func DefaultSettings() Settings {
	return Settings{Theme: look.SystemTheme, TextSize: look.NormalText, Motion: true}
}

// Validate refuses a stored value that is not known.
func (s Settings) Validate() error {
	if !slices.Contains(Languages, s.Language) || !slices.Contains(Themes, s.Theme) ||
		!slices.Contains(TextSizes, s.TextSize) {
		return fmt.Errorf("unknown language %q, theme %q or text size %q", s.Language, s.Theme, s.TextSize)
	}
	return nil
}
