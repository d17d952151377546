// Package gametest has the random-play suite that every game passes, and what
// other tests of whole games need.
package gametest

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"madang/gamecore/record"
)

// Suite tells the suite what it cannot know of a game.
type Suite[O record.Options[S], S record.State[S, M], M record.Move] struct {
	// Options are each played Games times.
	Options []O
	Games   int
	// MaxMoves is the length by which random play must have ended.
	MaxMoves int
	// Legal lists the moves of a state.
	Legal func(S) []M
	// Rare, if set, lists further legal moves, which are played now and then. They may reopen a finished game.
	Rare func(S) []M
	// Candidates holds every legal move of any state, and some never legal.
	Candidates []M
	// Describe returns text that differs whenever two states differ.
	Describe func(S) string
}

// Run checks that legal moves apply and others are refused, that saving and
// loading changes nothing, that undo restores, and that every game ends.
func (s Suite[O, S, M]) Run(t *testing.T) {
	t.Helper()
	for i, options := range s.Options {
		for game := range s.Games {
			s.play(t, options, uint64(i*s.Games+game))
			if t.Failed() {
				t.Fatalf("with options %+v and seed %d", options, i*s.Games+game)
			}
		}
	}
}

func (s Suite[O, S, M]) play(t *testing.T, options O, seed uint64) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	game, err := record.New[O, S, M](options, seed)
	if err != nil {
		t.Errorf("start: %v", err)
		return
	}
	seen := []string{s.Describe(game.State())}
	for !game.State().Over() || len(s.rare(game.State())) > 0 {
		legal, rare := s.Legal(game.State()), s.rare(game.State())
		allowed := slices.Concat(legal, rare)
		if len(rare) > 0 && (game.State().Over() || random.IntN(rarity) == 0) {
			legal = rare
		}
		if len(legal) == 0 || len(seen) > s.MaxMoves {
			t.Errorf("no end after %d moves, with %d legal in\n%s", len(seen)-1, len(legal), seen[len(seen)-1])
			return
		}
		if other := s.Candidates[random.IntN(len(s.Candidates))]; !slices.Contains(allowed, other) {
			s.checkRefused(t, game, other)
		}
		move := legal[random.IntN(len(legal))]
		if err := game.Play(move); err != nil {
			t.Errorf("legal move %v refused in\n%s\n%v", move, seen[len(seen)-1], err)
			return
		}
		seen = append(seen, s.Describe(game.State()))
	}
	for range 10 {
		s.checkRefused(t, game, s.Candidates[random.IntN(len(s.Candidates))])
	}
	for _, n := range []int{0, random.IntN(len(seen)), len(seen) - 1} {
		undone := game.Prefix(n)
		if got := s.Describe(undone.State()); got != seen[n] {
			t.Errorf("undo to move %d gave\n%s\nwant\n%s", n, got, seen[n])
		}
		s.checkSaved(t, undone, seen[n])
	}
}

// rarity is the number of moves for each rare one.
const rarity = 10

func (s Suite[O, S, M]) rare(state S) []M {
	if s.Rare == nil {
		return nil
	}
	return s.Rare(state)
}

func (s Suite[O, S, M]) checkRefused(t *testing.T, game *record.Record[O, S, M], move M) {
	t.Helper()
	before := s.Describe(game.State())
	if err := game.Play(move); err == nil || s.Describe(game.State()) != before {
		t.Errorf("illegal move %v changed or passed in\n%s", move, before)
	}
}

func (s Suite[O, S, M]) checkSaved(t *testing.T, game *record.Record[O, S, M], want string) {
	t.Helper()
	saved, err := game.Encode()
	if err != nil {
		t.Errorf("save: %v", err)
		return
	}
	loaded, err := record.Decode[O, S, M](saved)
	if err != nil {
		t.Errorf("load %s: %v", saved, err)
		return
	}
	again, err := loaded.Encode()
	if got := s.Describe(loaded.State()); err != nil || got != want || !bytes.Equal(saved, again) {
		t.Errorf("saved %s\nloaded as %s (%v)\nin state\n%s\nwant\n%s", saved, again, err, got, want)
	}
}
