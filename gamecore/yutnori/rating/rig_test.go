package rating

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/record"
	"madang/gamecore/saves"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
	"madang/gamecore/yutnori/yutgame"
)

// device is a store whose games are filed as the app files them.
type device struct {
	testing.TB
	files    store.Files
	store    *store.Store
	problems []store.Problem
	now      time.Time
	seed     uint64
}

func newDevice(t testing.TB) *device {
	d := &device{TB: t, files: store.Memory(), now: time.Date(2027, time.February, 7, 10, 0, 0, 0, time.UTC), seed: 1}
	d.store = store.New(d.files, func(p store.Problem) { d.problems = append(d.problems, p) })
	return d
}

var rival = yutnori.Side{Computer: yutnori.Beginner}

func between(sides ...yutnori.Side) yutnori.Options {
	return yutnori.Options{Rules: yutnori.Rules{Pieces: yutnori.MaxPieces}, Sides: sides}
}

// play returns the next game, in which the people move as a computer's level does.
func (d *device) play(options yutnori.Options, people yutnori.Level) *yutnori.Record {
	game, err := record.New[yutnori.Options, yutnori.State, yutnori.Move](options, d.seed)
	choices := rand.New(rand.NewPCG(d.seed, 1))
	for err == nil && !game.State().Over() {
		move, isThrow := yutgame.Definition.Cast(game)
		if state := game.State(); !isThrow {
			level := options.Sides[state.Seat].Computer
			if level == yutnori.Person {
				level = people
			}
			move = opponent.Choose(level, state.Position, choices)
		}
		err = game.Play(move)
	}
	if err != nil {
		d.Fatal(err)
	}
	d.seed++
	game.Started = d.now
	return game
}

func (d *device) file(game *yutnori.Record, elsewhere ...int) {
	d.now = d.now.Add(time.Hour)
	own := make([]bool, len(game.Options().Sides))
	for seat, side := range game.Options().Sides {
		own[seat] = side.IsPerson() && !slices.Contains(elsewhere, seat)
	}
	saves.NewSlot(d.store, func() time.Time { return d.now }, yutgame.Definition).File(game, own)
}

func (d *device) shelf() history.Shelf { return history.Shelf{Store: d.store, Game: "yutnori"} }

// ledgers returns all that a newly started app publishes.
func (d *device) ledgers() (published []*Ledger) {
	NewKeeper(d.store).Refresh(d.Context(), func(l *Ledger) { published = append(published, l) })
	return published
}

func (d *device) ledger() *Ledger {
	published := d.ledgers()
	return published[len(published)-1]
}
