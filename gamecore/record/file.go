package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"madang/gamecore/internal/plaintext"
	"madang/gamecore/store"
)

const (
	formatName = "madang-record"

	// storedOverrun is how many times MostMoves a stored game may have. The
	// first release played on past the limit, and saved what it played.
	storedOverrun = 2
)

type header struct {
	Format  string  `json:"format"`
	Version Version `json:"version"`
}

type file struct {
	header
	Game     string          `json:"game"`
	Started  string          `json:"started,omitempty"`
	Help     Help            `json:"help,omitzero"`
	Practice bool            `json:"practice,omitempty"`
	Elapsed  uint32          `json:"elapsed,omitempty"` // in milliseconds
	Options  json.RawMessage `json:"options"`
	// A string, because tools that reformat JSON round large numbers.
	Seed  string   `json:"seed"`
	Moves []string `json:"moves"`

	loose *loose
}

// Encode returns the record as JSON, which DecodeStored reads.
func (r *Record[O, S, M]) Encode() ([]byte, error) {
	f := file{
		header: header{formatName, r.version()}, Game: r.options.Game(),
		Help: r.Help, Practice: r.Practice, Seed: strconv.FormatUint(r.seed, 10), Moves: encodeRuns(r.moves),
		Elapsed: uint32(r.Elapsed.Milliseconds()),
	}
	started, startedErr := r.Started.MarshalText()
	if !r.Started.IsZero() {
		f.Started = string(started)
	}
	options, optionsErr := json.Marshal(r.options)
	f.Options = options
	data, err := json.Marshal(f)
	if err := errors.Join(startedErr, optionsErr, err); err != nil {
		return nil, err
	}
	if len(data) > store.MaxFileSize {
		return nil, ErrTooLarge
	}
	return data, nil
}

// DecodeStored replays a file that the app wrote itself, and so repairs nothing.
func DecodeStored[O Options[S], S State[S, M], M Move](data []byte) (*Record[O, S, M], error) {
	if len(data) > store.MaxFileSize {
		return nil, ErrTooLarge
	}
	text, err := plaintext.Decode(data)
	if err != nil {
		return nil, err
	}
	f, err := parse(text)
	if err != nil {
		return nil, err
	}
	r, err := begin[O, S, M](f)
	if err != nil {
		return nil, err
	}
	limit := storedOverrun * r.options.MostMoves()
	for _, run := range f.Moves {
		if err := r.playRun(run, limit); err != nil {
			return nil, r.moveError(run, err)
		}
	}
	return r, nil
}

func parse(text []byte) (file, error) {
	// The header is read alone first: a newer version's body may have any shape.
	var f file
	switch err := json.NewDecoder(bytes.NewReader(text)).Decode(&f.header); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return file{}, ErrCutShort
	case err != nil:
		return file{}, fmt.Errorf("%w: %w", ErrBroken, err)
	case f.Format != formatName || f.Version < Plain:
		return file{}, ErrNotRecord
	case f.Version > Latest:
		return file{}, store.ErrNewer
	}
	if err := json.Unmarshal(text, &f); err != nil {
		return file{}, fmt.Errorf("%w: %w", ErrBroken, err)
	}
	switch {
	case f.Game == "":
		return file{}, fmt.Errorf("%w: it names no game", ErrBroken)
	case f.Moves == nil:
		return file{}, fmt.Errorf("%w: it has no list of moves", ErrBroken)
	}
	return f, nil
}

// begin returns a file's game before its first move.
func begin[O Options[S], S State[S, M], M Move](f file) (*Record[O, S, M], error) {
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
	r.Help, r.Practice = f.Help, f.Practice
	r.Elapsed = time.Duration(f.Elapsed) * time.Millisecond
	if f.Started == "" {
		return r, nil
	}
	readErr := r.Started.UnmarshalText([]byte(f.Started))
	_, writeErr := r.Started.MarshalText() // time reads zones that it will not write
	if readErr != nil || writeErr != nil {
		return nil, fmt.Errorf("%w: started %q is not a time such as 2027-02-07T10:00:00Z", ErrOptions, f.Started)
	}
	return r, nil
}
