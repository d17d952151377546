package quirks

import (
	_ "embed"

	"fyne.io/fyne/v2/lang"
)

//go:embed korean.json
var korean []byte

// AddKorean translates the file dialogs and the text fields' menu, for which Fyne 2.8.1 has no Korean.
// They follow the system's language, not the app's.
func AddKorean() error {
	return lang.AddTranslationsForLocale(korean, "ko")
}
