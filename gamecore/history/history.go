// Package history keeps finished games, one file each, so that two copies of
// the app never write to the same file and starting up reads none of them.
package history

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"madang/gamecore/record"
	"madang/gamecore/store"
)

// Result is how a game ended for the people who played it.
type Result string

// The results. A game between people, or one played for a score, has none.
const (
	Won   Result = "won"
	Drawn Result = "drawn"
	Lost  Result = "lost"
)

// Entry sums a game up, so that statistics need not replay it.
type Entry struct {
	// Name is the entry's file.
	Name  string    `json:"-"`
	Ended time.Time `json:"ended"`
	// Kind is what results are grouped by: the opponent, the mode or the level.
	Kind   string      `json:"kind"`
	Result Result      `json:"result,omitempty"`
	Score  int         `json:"score,omitempty"`
	Grade  string      `json:"grade,omitempty"`
	Help   record.Help `json:"help,omitzero"`
	// Winner is the winning seat, from 1, in a game between people, and WinnerName its name.
	Winner     int     `json:"winner,omitempty"`
	WinnerName string  `json:"winnerName,omitempty"`
	Throws     *Throws `json:"throws,omitempty"`
}

// Throws counts each kind of throw in a game of chance.
type Throws struct {
	People    []int `json:"people"`
	Computers []int `json:"computers"`
	// Odds are the weights of the kinds under the game's rules.
	Odds []int `json:"odds"`
}

type file struct {
	Entry
	Record json.RawMessage `json:"record"`
}

func (f file) Validate() error {
	if len(f.Record) == 0 || !slices.Contains([]Result{"", Won, Drawn, Lost}, f.Result) {
		return errors.New("no record, or an unknown result")
	}
	return nil
}

func document(name string) store.Document[file] { return store.Document[file]{Name: name, Version: 1} }

func blank() file { return file{} }

// Shelf is the history of one game.
type Shelf struct {
	Store *store.Store
	Game  string
}

func (s Shelf) folder() string { return "history/" + s.Game }

// A file is named for its record, so filing the same game twice keeps it once.
func (s Shelf) nameOf(encoded []byte) string {
	sum := sha256.Sum256(encoded)
	return fmt.Sprintf("%s/%x.json", s.folder(), sum[:10])
}

// Add files an encoded record under its summary.
func (s Shelf) Add(entry Entry, encoded []byte) {
	document(s.nameOf(encoded)).Save(s.Store, file{entry, encoded})
}

// Remove takes a record out again, when its last move is undone.
func (s Shelf) Remove(encoded []byte) { s.Store.Remove(s.nameOf(encoded)) }

// Entries returns the summaries, newest first. It stops early if ctx is cancelled.
func (s Shelf) Entries(ctx context.Context) []Entry {
	var entries []Entry
	for _, name := range s.Store.List(s.folder()) {
		if ctx.Err() != nil {
			break
		}
		if !strings.HasSuffix(name, ".json") {
			continue
		}
		if f := document(name).Load(s.Store, blank); f.Record != nil {
			f.Name = name
			entries = append(entries, f.Entry)
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Ended.Compare(a.Ended) })
	return entries
}

// Record returns an entry's encoded record, or nil if it is gone.
func (s Shelf) Record(entry Entry) []byte { return document(entry.Name).Load(s.Store, blank).Record }

// Clear removes every entry that this version can read.
func (s Shelf) Clear() {
	for _, entry := range s.Entries(context.Background()) {
		s.Store.Remove(entry.Name)
	}
}
