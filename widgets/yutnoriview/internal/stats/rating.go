package stats

import (
	"context"

	"madang/gamecore/history"
	"madang/gamecore/schedule"
	"madang/gamecore/yutnori/rating"
	"madang/widgets/internal/screen"
)

// Ratings is what the coach has made of the finished games. It reads nothing until a page asks.
type Ratings struct {
	env    *screen.Env
	keeper *rating.Keeper
	// ledger is never nil. It is Complete once the judging has caught up.
	ledger screen.Value[*rating.Ledger]
}

// NewRatings returns the ratings of the games in History.
func NewRatings(env *screen.Env) *Ratings {
	return &Ratings{env: env, keeper: rating.NewKeeper(env.Store), ledger: screen.NewValue(&rating.Ledger{})}
}

// Refresh reads History and judges what is new in it, publishing the ledger as it goes.
// A page calls it in Enter and stops it in Leave, so that it never runs beside a game.
func (r *Ratings) Refresh() schedule.Stop {
	r.ledger.Publish(r.ledger.Now().Outdated())
	return r.work(r.keeper.Refresh)
}

func (r *Ratings) work(job func(context.Context, func(*rating.Ledger))) schedule.Stop {
	return r.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		job(ctx, func(ledger *rating.Ledger) {
			deliver(func() { r.ledger.Publish(ledger) })
		})
	})
}

// JudgeGames implements catalog.Judge.
func (r *Ratings) JudgeGames(entries []history.Entry, listed history.Span) schedule.Stop {
	return r.work(func(ctx context.Context, publish func(*rating.Ledger)) {
		r.keeper.Update(ctx, entries, listed, publish)
	})
}

// Ledger returns what is known so far.
func (r *Ratings) Ledger() screen.Value[*rating.Ledger] { return r.ledger }

// Verdicts implements catalog.Judge.
func (r *Ratings) Verdicts() screen.Source { return r.ledger }

// ForgetVerdicts implements catalog.Judge.
func (r *Ratings) ForgetVerdicts() {
	r.ledger.Publish(&rating.Ledger{})
	r.env.Clock.Work(func(context.Context, func(func())) { r.keeper.Clear() })
}
