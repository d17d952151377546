package store

import (
	"bytes"
	"encoding/json"
	"errors"

	"madang/gamecore/internal/plaintext"
)

// Document is a JSON file that holds one value, under a format version.
type Document[T any] struct {
	Name    string
	Version int
}

type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// A value with a Validate method is checked on loading, where one that fails
// counts as damaged, and so also on saving.
type validator interface{ Validate() error }

// Load returns the stored value, or fresh() if there is none that is sound.
// What the file lacks keeps its value from fresh().
func (d Document[T]) Load(s *Store, fresh func() T) T {
	value := fresh()
	if !s.Load(d.Name, func(data []byte) error { return d.Decode(data, &value) }) {
		return fresh()
	}
	return value
}

// Decode reads a file's bytes into value.
func (d Document[T]) Decode(data []byte, value *T) error {
	text, err := plaintext.Decode(data)
	if err != nil {
		return err
	}
	var file envelope[json.RawMessage]
	if err := json.Unmarshal(text, &file); err != nil {
		return err
	}
	switch {
	case file.Version > d.Version:
		return ErrNewer
	case file.Version < 1 || string(file.Data) == "null":
		return errors.New("no format version or no data")
	}
	if err := json.Unmarshal(file.Data, value); err != nil {
		return err
	}
	return validate(value)
}

func validate[T any](value *T) error {
	if v, ok := any(value).(validator); ok {
		return v.Validate()
	}
	return nil
}

// Encode returns the file that holds value.
func (d Document[T]) Encode(value T) ([]byte, error) {
	if err := validate(&value); err != nil {
		return nil, err
	}
	return json.Marshal(envelope[T]{d.Version, value})
}

// Save replaces the stored value. In the background it never waits for the
// disk, and of several quick saves only the last may be written.
func (d Document[T]) Save(s *Store, value T) {
	s.saveNewest(d.Name, func() ([]byte, error) { return d.Encode(value) })
}

// Update loads what is stored now, which another copy of the app may have written, and
// returns it as change leaves it. If that differs, it is saved as by Save. A file that
// cannot be saved over starts from fresh() each time.
func (d Document[T]) Update(s *Store, fresh func() T, change func(*T)) T {
	value := d.Load(s, fresh)
	before, _ := d.Encode(value) // a value that has no encoding differs from any that has
	change(&value)
	if after, err := d.Encode(value); err != nil || !bytes.Equal(after, before) {
		s.saveNewest(d.Name, func() ([]byte, error) { return after, err })
	}
	return value
}

// Zero is the fresh value of a Document that starts empty.
func Zero[T any]() (zero T) { return zero }
