package record

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"madang/gamecore/store"
)

const (
	// MaxSize is the largest file that Decode reads, in bytes.
	MaxSize = 4 << 20

	formatName    = "madang-record"
	formatVersion = 1
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type file struct {
	header
	Game    string          `json:"game"`
	Started time.Time       `json:"started,omitzero"`
	Help    Help            `json:"help,omitzero"`
	Options json.RawMessage `json:"options"`
	// A string, because tools that reformat JSON round large numbers.
	Seed  string   `json:"seed"`
	Moves []string `json:"moves"`
}

// Encode returns the record as JSON.
func (r *Record[O, S, M]) Encode() ([]byte, error) {
	options, err := json.Marshal(r.options)
	if err != nil {
		return nil, err
	}
	moves, err := encodeRuns(r.moves)
	if err != nil {
		return nil, err
	}
	return json.Marshal(file{
		header: header{formatName, formatVersion}, Game: r.options.Game(),
		Started: r.Started, Help: r.Help, Options: options,
		Seed: strconv.FormatUint(r.seed, 10), Moves: moves,
	})
}

// encodeRuns writes a repeated move once, as "move*count": real-time games
// make a move every step, and mostly the same one.
func encodeRuns[M Move](moves []M) ([]string, error) {
	runs := []string{}
	for len(moves) > 0 {
		count := 1
		for count < len(moves) && moves[count] == moves[0] {
			count++
		}
		text, err := moves[0].MarshalText()
		if err != nil {
			return nil, err
		}
		if count > 1 {
			text = fmt.Appendf(text, "*%d", count)
		}
		runs, moves = append(runs, string(text)), moves[count:]
	}
	return runs, nil
}

// GameOf returns the name of the game that a file is a record of.
func GameOf(data []byte) (string, error) {
	f, err := parse(data)
	return f.Game, err
}

// Decode replays a file. It returns a record only if every move is legal.
func Decode[O Options[S], S State[S, M], M Move](data []byte) (*Record[O, S, M], error) {
	f, err := parse(data)
	if err != nil {
		return nil, err
	}
	var options O
	if f.Game != options.Game() {
		return nil, ErrOtherGame
	}
	seed, err := strconv.ParseUint(f.Seed, 10, 64)
	if err != nil {
		return nil, fmt.Errorf("%w: seed %q", ErrOptions, f.Seed)
	}
	if err := json.Unmarshal(f.Options, &options); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrOptions, err)
	}
	r, err := New[O, S, M](options, seed)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrOptions, err)
	}
	r.Started, r.Help = f.Started, f.Help
	for _, run := range f.Moves {
		if err := r.playRun(run); err != nil {
			return nil, &MoveError{Number: len(r.moves) + 1, Text: run, Cause: err}
		}
	}
	return r, nil
}

func parse(data []byte) (file, error) {
	if len(data) > MaxSize {
		return file{}, ErrTooLarge
	}
	text := tidy(data)
	if !namesFormat(text) {
		return file{}, ErrNotRecord
	}
	// The header is read alone first: a newer version's body may have any shape.
	var f file
	if err := json.Unmarshal(text, &f.header); err != nil {
		return file{}, fmt.Errorf("%w: %w", ErrBroken, err)
	}
	switch {
	case f.Format != formatName || f.Version < 1:
		return file{}, ErrNotRecord
	case f.Version > formatVersion:
		return file{}, store.ErrNewer
	}
	if err := json.Unmarshal(text, &f); err != nil {
		return file{}, fmt.Errorf("%w: %w", ErrBroken, err)
	}
	if f.Moves == nil {
		return file{}, fmt.Errorf("%w: no moves", ErrBroken)
	}
	return f, nil
}

func (r *Record[O, S, M]) playRun(run string) error {
	text, countText, repeated := strings.Cut(run, "*")
	count := int64(1)
	if repeated {
		var err error
		if count, err = strconv.ParseInt(strings.TrimSpace(countText), 10, 64); err != nil || count < 1 {
			return errors.New("not a count of moves")
		}
	}
	if count > int64(r.options.MostMoves()-len(r.moves)) {
		return ErrTooLarge
	}
	var move M
	reader, ok := any(&move).(encoding.TextUnmarshaler)
	if !ok {
		return fmt.Errorf("%T cannot be read from text", move)
	}
	if err := reader.UnmarshalText([]byte(strings.ToLower(strings.TrimSpace(text)))); err != nil {
		return err
	}
	for range count {
		if err := r.Play(move); err != nil {
			return err
		}
	}
	return nil
}
