package yutnoriview

import (
	"context"
	"slices"

	"madang/gamecore/schedule"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/flow"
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
	states, known := flow.States(game), t.chances.Now()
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
		if more, err := coach.Timeline(ctx, own, kept); err == nil {
			deliver(func() { t.chances.Publish(slices.Concat(known[:kept], more)) })
		}
	})
}

func (m *model) toggleChances() {
	m.Hurry()
	m.prefer(func(p *preferences) { p.Chances = !p.Chances })
	m.timeline.follow(m.Game(), m.showsChances())
}
