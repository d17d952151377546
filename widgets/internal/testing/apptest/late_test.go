package apptest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/testing/uitest"
	"madang/widgets/internal/touch"
)

func TestEachGameLooksTheSameWhenListenersArriveLate(t *testing.T) {
	for _, game := range config().Games {
		t.Run(game.Name, func(t *testing.T) {
			play := func(restart func(*uitest.App)) (seen []string) {
				app := uitest.Start(t, config())
				restart(app)
				app.Window.Play(game.Name)
				random := rand.New(rand.NewPCG(1, 1))
				keys := append([]fyne.KeyName{fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyU}, arrows...)
				for step := range 150 {
					if step%10 == 0 { // or Enter would never begin another game
						app.Clock.Advance(touch.DrummingPause)
					}
					app.Type(keys[random.IntN(len(keys))])
					seen = append(seen, strings.Join(app.Texts(), "|"))
					app.Clock.Advance(time.Duration(random.IntN(900)) * time.Millisecond)
					seen = append(seen, strings.Join(app.Texts(), "|"))
				}
				return seen
			}
			prompt, late := play((*uitest.App).Restart), play((*uitest.App).RestartLate)
			for i := range prompt {
				if prompt[i] != late[i] {
					t.Fatalf("step %d shows %q, and with late listeners %q", i, prompt[i], late[i])
				}
			}
			if changes := len(slices.Compact(prompt)); changes < 20 {
				t.Errorf("the screen changed only %d times", changes)
			}
		})
	}
}
