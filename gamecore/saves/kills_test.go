package saves_test

import (
	"math"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/record"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"

	"pgregory.net/rapid"
)

// survivor plays through kills, and keeps its own account of the real games that are unfinished.
type survivor struct {
	*gridTable
	files *gametest.Mortal
	// owed is the fewest moves that each such game, by its seed, must still have.
	owed map[uint64]int
	seen []*tictactoe.Record
}

func TestNoRealGameIsLostThroughAKillAtAnyWrite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := &survivor{files: gametest.NewMortal(store.Memory()), owed: map[uint64]int{}}
		s.restart(t)
		s.must(s.Start(twoPeople))
		steps := map[string]func(*rapid.T){
			"play": s.move, "play more": s.move, "retry": s.retry, "bring back": s.bringBack,
			"open":    func(*rapid.T) { s.OpenSaved() },
			"replace": func(*rapid.T) { s.must(s.Start(twoPeople)) },
		}
		actions := map[string]func(*rapid.T){"": s.check}
		for name, step := range steps {
			actions[name] = step
			actions[name+", killed"] = func(t *rapid.T) {
				s.files.ChangesLeft = rapid.IntRange(0, 3).Draw(t, "writes")
				step(t)
				s.restart(t)
			}
		}
		t.Repeat(actions)
	})
}

func (s *survivor) restart(t *rapid.T) {
	s.files.ChangesLeft = math.MaxInt
	last := s.gridTable
	s.gridTable = openGrid(t, s.files)
	if last != nil {
		s.seed = last.seed
	}
}

func (s *survivor) move(t *rapid.T) {
	if s.Game().State().Over() {
		s.must(s.Rematch())
		return
	}
	s.must(s.Act(s.action(rapid.IntRange(0, 8).Draw(t, "cell"))))
	switch game := s.Game(); {
	case game.Practice:
	case game.State().Over():
		delete(s.owed, game.Seed())
	case !s.files.Killed():
		s.owed[game.Seed()] = len(game.Moves())
		s.seen = append(s.seen, game)
	}
}

func (s *survivor) retry(t *rapid.T) {
	if len(s.seen) > 0 {
		game := rapid.SampledFrom(s.seen).Draw(t, "game")
		s.must(s.PlayOn(game, rapid.IntRange(0, len(game.Moves())).Draw(t, "moves")))
	}
}

func (s *survivor) bringBack(t *rapid.T) {
	if kept := s.slot.Kept(); len(kept) > 0 {
		s.must(s.Autosave.BringBack(rapid.SampledFrom(kept).Draw(t, "kept").Name))
	}
}

// check looks with another copy of the app, which knows only the files.
func (s *survivor) check(t *rapid.T) {
	other := openGrid(t, s.files)
	found := map[uint64]int{other.Game().Seed(): len(other.Game().Moves())}
	for _, kept := range other.slot.Kept() {
		game := gametest.Must(record.DecodeStored[tictactoe.Options, tictactoe.Board, tictactoe.Cell](gametest.Must(s.files.Read(kept.Name))))
		if !game.Practice {
			found[game.Seed()] = max(found[game.Seed()], len(game.Moves()))
		}
	}
	for seed, moves := range s.owed {
		if found[seed] < moves {
			t.Fatalf("game %d had %d moves, and %d can be found", seed, moves, found[seed])
		}
	}
}
