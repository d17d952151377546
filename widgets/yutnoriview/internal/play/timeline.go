package play

import (
	"context"
	"slices"

	"madang/gamecore/schedule"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/opponent"
	"madang/widgets/internal/screen"
)

// timeline is the winning chances after each move of the game shown, as far as they are worked out.
type timeline struct {
	chances screen.Value[[]opponent.Chances]
	// states are those that the chances belong to.
	states  []yutnori.State
	clock   schedule.Clock
	working schedule.Stop
}

func newTimeline(clock schedule.Clock) *timeline {
	return &timeline{chances: screen.NewValue[[]opponent.Chances](nil), clock: clock}
}

// follow keeps the chances that still hold for a game, as after Undo, and if wanted works out the rest.
func (t *timeline) follow(game *yutnori.Record, wanted bool) {
	t.working.Cancel()
	states, known := yutnori.States(game), t.chances.Now()
	kept := 0
	for kept < min(len(known), len(states)) && states[kept] == t.states[kept] {
		kept++
	}
	t.states = states
	if kept < len(known) {
		t.chances.Publish(known[:kept])
	}
	if !wanted || kept == len(states) {
		return
	}
	own := game.Prefix(len(game.Moves()))
	t.working = t.clock.Work(func(ctx context.Context, deliver func(func())) {
		const batch = 8 // the next move cancels the job, and should not waste all of it
		line := known[:kept]
		for len(line) < len(states) {
			more, err := coach.Timeline(ctx, own.Prefix(min(len(line)+batch, len(states))-1), len(line))
			if err != nil {
				return
			}
			longer := slices.Concat(line, more)
			deliver(func() { t.chances.Publish(longer) })
			line = longer
		}
	})
}

// ToggleChances shows or hides the winning chances, in later games too.
func (m *Model) ToggleChances() {
	m.Hurry()
	wanted := !m.Preferences.Now().Chances
	m.prefer(func(p *preferences) { p.Chances = wanted })
	m.timeline.follow(m.Game(), m.showsChances())
}

// showsChances is the player's choice in a game, but for a room, where the coach is silent.
func (m *Model) showsChances() bool {
	return m.Config.Chances || m.Config.IsGame && m.Preferences.Now().Chances && !m.RemoteSeats().InRoom
}
