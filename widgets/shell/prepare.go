package shell

import (
	"cmp"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/home"
	"madang/widgets/internal/words"
)

// prepare reads what the first frame needs on one other core, while the system opens the window.
// Fyne's fonts are not for two goroutines at once, so no text may be laid out until the channel closes.
func (c Config) prepare() (fontsRead <-chan struct{}) {
	likely := cmp.Or(words.Language(c.Language), words.SystemLanguage())
	read := make(chan struct{})
	go func() {
		controls.ReadFonts()
		close(read)
		words.Open(likely)
		for _, game := range c.Games {
			if game.Prepare != nil {
				game.Prepare()
			}
		}
		home.ReadFigures()
	}()
	return read
}
