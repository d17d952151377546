package coach

import (
	"context"
	"errors"
	"testing"

	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

// fuse is a context that ends after so many looks at it. Later looks leave it below zero.
type fuse struct {
	context.Context
	looksLeft int
}

func (f *fuse) Err() error {
	f.looksLeft--
	if f.looksLeft < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelReachesInsideOneSearch(t *testing.T) {
	p := yuttest.Parse(t, yutnori.Standard(), "w,2,6,11/w,w,3,8/w,w,w,13/w,w,w,17 1 gae,yut,yut,mo move")
	game := newGame(t, twoSides(4), "")
	for name, work := range map[string]func(context.Context) error{
		"Master": func(ctx context.Context) error {
			_, err := opponent.ChooseContext(ctx, yutnori.Master, p, nil)
			return err
		},
		"a hint": func(ctx context.Context) error {
			_, err := Rank(ctx, p)
			return err
		},
		"a review": func(ctx context.Context) error {
			_, err := Analyse(ctx, game, nil)
			return err
		},
		"a timeline": func(ctx context.Context) error {
			_, err := Timeline(ctx, game, 0)
			return err
		},
	} {
		ctx := &fuse{t.Context(), 2}
		err := work(ctx)
		if !errors.Is(err, context.Canceled) || ctx.looksLeft < -10 {
			t.Errorf("%s: %v, after %d more looks at the context", name, err, -ctx.looksLeft)
		}
	}
}

func TestWorkThatIsCutShortAnywhereGivesNoAnswer(t *testing.T) {
	p := yuttest.Parse(t, yutnori.Standard(), "w,2,6,11/w,w,3,8 1 gae,yut move")
	move := p.AppendMoves(nil)[0]
	for name, work := range map[string]func(context.Context) error{
		"a grade": func(ctx context.Context) error {
			_, err := Judge(ctx, yutnori.State{Position: p}, move)
			return err
		},
		"an outlook": func(ctx context.Context) error {
			_, err := Foresee(ctx, p, move)
			return err
		},
	} {
		for looks := 0; ; looks += 1 + looks/4 {
			ctx := &fuse{t.Context(), looks}
			if err := work(ctx); (err != nil) != (ctx.looksLeft < 0) {
				t.Errorf("%s: %v after %d looks", name, err, looks)
			}
			if ctx.looksLeft >= 0 {
				break
			}
		}
	}
}
