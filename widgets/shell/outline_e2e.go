//go:build e2e

package shell

import (
	"bufio"
	"encoding/json"
	"os"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/outline"
)

// This is all that sets the checks' build apart from the player's. Its standard input is
// a socket, and each line from there is answered with the outline of the screen.
func init() {
	go func() {
		answers := json.NewEncoder(os.Stdin)
		for questions := bufio.NewScanner(os.Stdin); questions.Scan(); {
			_ = answers.Encode(outlineAtNextFrame()) // whoever asked has gone
		}
	}()
}

// A frame begins by taking the input so far, so the outline shows its effect.
func outlineAtNextFrame() []outline.Part {
	parts := make(chan []outline.Part, 1)
	fyne.Do(fyne.NewAnimation(0, func(progress float32) {
		if progress == 1 {
			parts <- outline.Of(fyne.CurrentApp().Driver().AllWindows()[0].Canvas())
		}
	}).Start)
	return <-parts
}
