package history

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

const extension = ".json"

func folderOf(game string) string { return "history/" + game }

// entryNames leaves out the damaged files that were set aside.
func entryNames(names []string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasSuffix(name, extension) })
}

// identity is the part of a record that no move or Undo changes. The options are
// not, as they may hold a running score. A retry is a game of its own.
type identity struct {
	Game     string    `json:"game"`
	Seed     string    `json:"seed"`
	Started  time.Time `json:"started"`
	Practice bool      `json:"practice"`
}

// nameByIdentity is the same for every ending of one game. Without a starting
// time, only the moves tell two games apart.
func (s Shelf) nameByIdentity(encoded []byte) string {
	var id identity
	readErr := json.Unmarshal(encoded, &id)
	key, writeErr := json.Marshal(id)
	if readErr != nil || writeErr != nil || id.Started.IsZero() {
		return s.nameByMoves(encoded)
	}
	return s.nameFor(key)
}

// nameByMoves is how the first release named every entry.
func (s Shelf) nameByMoves(encoded []byte) string { return s.nameFor(encoded) }

func (s Shelf) nameFor(key []byte) string {
	sum := sha256.Sum256(key)
	return fmt.Sprintf("%s/%x%s", folderOf(s.Game), sum[:10], extension)
}
