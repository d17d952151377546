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
	Motion   bool           `json:"motion"`
	Muted    bool           `json:"muted"`
}

// The values that the settings can take.
var (
	Languages = []words.Language{"", words.Korean, words.English}
	Themes    = []look.Theme{look.SystemTheme, look.LightTheme, look.DarkTheme}
)

// DefaultSettings follow the system.
func DefaultSettings() Settings { return Settings{Theme: look.SystemTheme, Motion: true} }

// Validate refuses a stored value that is not known.
func (s Settings) Validate() error {
	if !slices.Contains(Languages, s.Language) || !slices.Contains(Themes, s.Theme) {
		return fmt.Errorf("unknown language %q or theme %q", s.Language, s.Theme)
	}
	return nil
}
