package record

import (
	"errors"
	"slices"
	"testing"
	"time"
)

// The game under test is a climb of a ladder, one rung up or down at a time.
type (
	ladderOptions struct {
		Top  int    `json:"top"`
		Name string `json:"name"`
	}
	ladder struct{ rung, top int }
	step   string
	climb  = Record[ladderOptions, ladder, step]
)

var (
	errOffLadder = errors.New("off the ladder")
	errNotAStep  = errors.New("not a step")
)

func (ladderOptions) Version(ladder) Version { return Plain }
func (ladderOptions) Game() string           { return "ladder" }
func (ladderOptions) MostMoves() int         { return 2_000_000 }

func (o ladderOptions) Start(uint64) (ladder, error) {
	if o.Top < 1 {
		return ladder{}, errors.New("no rungs")
	}
	return ladder{top: o.Top}, nil
}

func (l ladder) Over() bool { return l.rung == l.top }

func (l ladder) Apply(s step) (ladder, error) {
	switch {
	case s == "up" && !l.Over():
		l.rung++
	case s == "down" && l.rung > 0:
		l.rung--
	default:
		return ladder{}, errOffLadder
	}
	return l, nil
}

func (s step) MarshalText() ([]byte, error) { return []byte(s), nil }

func (s *step) UnmarshalText(text []byte) error {
	if *s = step(text); *s != "up" && *s != "down" {
		return errNotAStep
	}
	return nil
}

func mustPlay(t testing.TB, game *climb, steps ...step) {
	t.Helper()
	for _, s := range steps {
		if err := game.Play(s); err != nil {
			t.Fatal(err)
		}
	}
}

// sampleGame is what sample encodes. Its seed is too large for a float64.
func sampleGame(t testing.TB) *climb {
	t.Helper()
	game, err := New[ladderOptions, ladder, step](ladderOptions{9, "할머니"}, 1<<64-1)
	if err != nil {
		t.Fatal(err)
	}
	game.Started, game.Help = time.Date(2026, 2, 17, 9, 30, 0, 0, time.UTC), Help{Undo: true}
	mustPlay(t, game, "up", "up", "up", "down")
	return game
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	game := sampleGame(t)
	if err := game.Play("sideways"); !errors.Is(err, errOffLadder) || game.State() != (ladder{2, 9}) || len(game.Moves()) != 4 {
		t.Errorf("%v, with %v after %v", err, game.State(), game.Moves())
	}
}

func TestPrefixIsASeparateGame(t *testing.T) {
	game := sampleGame(t)
	for n, rung := range map[int]int{-1: 0, 0: 0, 3: 3, 4: 2, 99: 2} {
		prefix := game.Prefix(n)
		if prefix.State().rung != rung || prefix.Seed() != game.Seed() || prefix.Options() != game.Options() ||
			prefix.Help != game.Help || !prefix.Started.Equal(game.Started) {
			t.Errorf("the first %d moves gave %+v", n, prefix)
		}
		mustPlay(t, prefix, "up", "down")
	}
	if !slices.Equal(game.Moves(), []step{"up", "up", "up", "down"}) {
		t.Errorf("the game became %v", game.Moves())
	}
}
