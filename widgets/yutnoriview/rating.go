package yutnoriview

import (
	"context"

	"madang/gamecore/history"
	"madang/gamecore/schedule"
	"madang/gamecore/yutnori/rating"
	"madang/widgets/internal/screen"
)

// ratings is what the coach has made of the finished games. It reads nothing until a page asks.
type ratings struct {
	env    *screen.Env
	keeper *rating.Keeper
	// ledger is never nil. It is Complete once the judging has caught up.
	ledger screen.Value[*rating.Ledger]
}

func newRatings(env *screen.Env) *ratings {
	return &ratings{env: env, keeper: rating.NewKeeper(env.Store), ledger: screen.NewValue(&rating.Ledger{})}
}

// refresh reads History and judges what is new in it, publishing the ledger as it goes.
// A page calls it in Enter and stops it in Leave, so that it never runs beside a game.
func (r *ratings) refresh() schedule.Stop {
	r.ledger.Publish(r.ledger.Now().Outdated())
	return r.work(r.keeper.Refresh)
}

func (r *ratings) work(job func(context.Context, func(*rating.Ledger))) schedule.Stop {
	return r.env.Clock.Work(func(ctx context.Context, deliver func(func())) {
		job(ctx, func(ledger *rating.Ledger) {
			deliver(func() { r.ledger.Publish(ledger) })
		})
	})
}

// JudgeGames implements screen.Judge.
func (r *ratings) JudgeGames(entries []history.Entry, listed int) schedule.Stop {
	return r.work(func(ctx context.Context, publish func(*rating.Ledger)) {
		r.keeper.Update(ctx, entries, listed, publish)
	})
}

// Verdicts implements screen.Judge.
func (r *ratings) Verdicts() screen.Source { return r.ledger }

// ForgetVerdicts implements screen.Judge.
func (r *ratings) ForgetVerdicts() {
	r.ledger.Publish(&rating.Ledger{})
	r.env.Clock.Work(func(context.Context, func(func())) { r.keeper.Clear() })
}
