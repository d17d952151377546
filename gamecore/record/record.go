// Package record keeps a game as its options, seed and moves. Playing, undoing,
// loading and replaying all go through the rules' one Apply method.
package record

import (
	"encoding"
	"fmt"
	"slices"
	"time"
)

// Move is one event of a game: a choice, a throw or a step of the clock.
// Its pointer type must implement encoding.TextUnmarshaler.
type Move interface {
	comparable
	encoding.TextMarshaler
}

// State is a game at one moment. Apply returns the next state, or an error and
// no change. It may reuse the receiver's memory, so only its result is valid.
type State[S any, M Move] interface {
	Apply(move M) (S, error)
	Over() bool
}

// Options are what was chosen before a game began. They are stored as JSON.
type Options[S any] interface {
	// Game names the game in files.
	Game() string
	// MostMoves is far beyond any real game. It bounds the work that a small file can ask for.
	MostMoves() int
	// Start returns the first state, or says what is wrong with the options.
	Start(seed uint64) (S, error)
	// Version returns the lowest that holds these options, and the moves that led to a state.
	Version(S) Version
}

// Help tells which aids a player used.
type Help struct {
	Hints bool `json:"hints,omitempty"`
	Undo  bool `json:"undo,omitempty"`
}

// Record is one game, and the state that its moves lead to.
type Record[O Options[S], S State[S, M], M Move] struct {
	// Started tells apart two games with the same seed and moves.
	Started time.Time
	Help    Help
	// Practice marks a retry, which counts in no tally or statistic.
	Practice bool
	// Elapsed is how much of a time limit has been used. No replay needs it.
	Elapsed time.Duration

	options O
	seed    uint64
	moves   []M
	state   S
}

// New starts a game.
func New[O Options[S], S State[S, M], M Move](options O, seed uint64) (*Record[O, S, M], error) {
	state, err := options.Start(seed)
	if err != nil {
		return nil, err
	}
	return &Record[O, S, M]{options: options, seed: seed, state: state}, nil
}

// Options returns what the game was started with.
func (r *Record[O, S, M]) Options() O { return r.options }

// Seed returns the number that fixes the game's chance events.
func (r *Record[O, S, M]) Seed() uint64 { return r.seed }

// State returns the state after the last move.
func (r *Record[O, S, M]) State() S { return r.state }

// Moves returns the moves so far. The caller must not change them.
func (r *Record[O, S, M]) Moves() []M { return slices.Clip(r.moves) }

// Full tells whether the game has its MostMoves, so that Play takes no more.
func (r *Record[O, S, M]) Full() bool { return len(r.moves) >= r.options.MostMoves() }

// Play adds a move, or refuses it and changes nothing.
func (r *Record[O, S, M]) Play(move M) error {
	if r.Full() {
		return r.limitError()
	}
	return r.apply(move)
}

func (r *Record[O, S, M]) limitError() error { return &MoveLimitError{r.options.MostMoves()} }

func (r *Record[O, S, M]) apply(move M) error {
	next, err := r.state.Apply(move)
	if err != nil {
		return err
	}
	r.state = next
	r.moves = append(r.moves, move)
	return nil
}

// After returns the game with one more move, and leaves r as it is. It is only
// for states that are plain values, as those of the turn-based games are.
func (r *Record[O, S, M]) After(move M) (*Record[O, S, M], error) {
	next := *r
	next.moves = r.Moves()
	return &next, next.Play(move)
}

// Prefix returns a separate record of the first n moves, which is how a game
// is undone, stepped through or tried again. It clamps n to the moves played.
func (r *Record[O, S, M]) Prefix(n int) *Record[O, S, M] {
	prefix, err := r.replay(r.options, r.seed, max(0, min(n, len(r.moves))))
	if err != nil {
		panic(fmt.Sprintf("record: the rules of %s refused what they once allowed: %v", r.options.Game(), err))
	}
	return prefix
}

// Copy returns a separate record of the whole game.
func (r *Record[O, S, M]) Copy() *Record[O, S, M] { return r.Prefix(len(r.moves)) }

// With returns the same moves under other options or another seed, or says why they do not fit.
func (r *Record[O, S, M]) With(options O, seed uint64) (*Record[O, S, M], error) {
	return r.replay(options, seed, len(r.moves))
}

func (r *Record[O, S, M]) replay(options O, seed uint64, moves int) (*Record[O, S, M], error) {
	game, err := New[O, S, M](options, seed)
	if err != nil {
		return nil, err
	}
	for _, move := range r.moves[:moves] {
		if err := game.apply(move); err != nil {
			return nil, err
		}
	}
	game.Started, game.Help, game.Practice = r.Started, r.Help, r.Practice
	game.Elapsed = r.Elapsed
	return game, nil
}
