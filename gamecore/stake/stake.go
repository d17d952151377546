// Package stake is what a game, a series or a tournament is played for. It falls to last place.
package stake

import (
	"encoding/json"
	"fmt"
	"slices"
)

// MaxText is the most letters in a stake, typed or read from a file.
const MaxText = 60

// Key names a ready-made stake, which is shown in the reader's language.
type Key string

// Keys returns the ready-made stakes. They are stored, so each keeps its meaning.
func Keys() []Key { return []Key{"dishes", "snacks", "song", "shoulders", "tidying", "wish"} }

// Stake is a ready-made one or a line of the family's own. Its zero value is none.
type Stake struct {
	Ready Key    `json:"ready,omitempty"`
	Text  string `json:"text,omitempty"`
}

// IsSet tells whether anything is at stake.
func (s Stake) IsSet() bool { return s != Stake{} }

// IsReady tells whether the stake is a ready-made one that this release knows.
func (s Stake) IsReady() bool { return slices.Contains(Keys(), s.Ready) }

// UnmarshalJSON implements json.Unmarshaler. It cuts the text to MaxText.
func (s *Stake) UnmarshalJSON(data []byte) error {
	type plain Stake
	err := json.Unmarshal(data, (*plain)(s))
	s.Text = fmt.Sprintf("%.*s", MaxText, s.Text)
	s.Ready = Key(fmt.Sprintf("%.*s", MaxText, s.Ready))
	return err
}
