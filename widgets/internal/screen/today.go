package screen

import (
	"strings"
	"time"

	"madang/gamecore/today"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/zone"
)

// Today returns what the player has done of the days' challenges.
func (e *Env) Today() today.Log { return today.Log{Store: e.Store} }

// Now returns the time on the player's wall, whose date decides the challenges.
func (e *Env) Now() time.Time { return zone.Local(e.Clock.Now()) }

// ShareResult offers a challenge's result as a line of text. With a record, it also offers the game to beat.
func (e *Env) ShareResult(game string, begun time.Time, result string, played Shared) {
	streak := e.Count("today.streak", e.Today().Streak(begun))
	parts := []string{e.Say("app.name"), today.Of(begun).Date(), e.Say(game + ".title"), result, streak}
	line := strings.Join(parts, " · ")
	e.Push(func(p *Page) {
		rows := layout.Column(6, controls.Body(line), controls.Link(e.Say("today.copy"), "", func() {
			e.Pop()
			platform.Copy(line, func() { e.Tell(e.Say("today.title"), e.Say("today.copied")) })
		}))
		if played != nil {
			rows.Add(controls.Link(e.Say("today.to-beat"), "", func() {
				e.Pop()
				e.Share(game, played)
			}))
		}
		p.AsSheet(e.Say("today.title"), rows)
	})
}
