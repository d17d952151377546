package host

import (
	"fmt"
	"slices"

	"madang/widgets/internal/kit"
	"madang/widgets/internal/words"
)

// Settings are the player's choices for the whole app.
type Settings struct {
	// Language is empty to follow the system.
	Language words.Language `json:"language"`
	Theme    kit.Theme      `json:"theme"`
	Motion   bool           `json:"motion"`
	Muted    bool           `json:"muted"`
}

// The values that the settings can take.
var (
	Languages = []words.Language{"", words.Korean, words.English}
	Themes    = []kit.Theme{kit.SystemTheme, kit.LightTheme, kit.DarkTheme}
)

// DefaultSettings follow the system.
func DefaultSettings() Settings { return Settings{Theme: kit.SystemTheme, Motion: true} }

// Validate refuses a stored value that is not known.
func (s Settings) Validate() error {
	if !slices.Contains(Languages, s.Language) || !slices.Contains(Themes, s.Theme) {
		return fmt.Errorf("unknown language %q or theme %q", s.Language, s.Theme)
	}
	return nil
}
