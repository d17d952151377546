// Package yutnori holds the rules of yutnori, house rules included.
// A Position is a small comparable value; a State adds what a game of people needs.
package yutnori

// The most sides in a game, and the most pieces of a side.
const (
	MaxSides  = 4
	MaxPieces = 4
)

// Rules are the house rules. Every switch is off under the Standard rules.
type Rules struct {
	Pieces uint8 `json:"pieces"`
	// ForcedShortcuts makes a piece that starts on a fork take the short way.
	ForcedShortcuts bool `json:"forcedShortcuts,omitempty"`
	// NoDoubleBonus gives no throw for a capture made with yut or mo.
	NoDoubleBonus bool `json:"noDoubleBonus,omitempty"`
	// NoBackDo banks a back-do as do.
	NoBackDo bool `json:"noBackDo,omitempty"`
	// BackDoEnters lets a side with no piece on the board enter one on home by back-do.
	BackDoEnters bool `json:"backDoEnters,omitempty"`
	// HomeFinishes finishes a piece on any arrival on home.
	HomeFinishes bool `json:"homeFinishes,omitempty"`
	// Nak voids one throw in twenty.
	Nak bool `json:"nak,omitempty"`
	// EvenSticks makes a stick fall flat side up half of the time, not 0.6.
	EvenSticks bool `json:"evenSticks,omitempty"`
	// Places has three or four sides play on until one is left.
	Places bool  `json:"places,omitempty"`
	Marks  Marks `json:"marks,omitzero"`
}

// Standard returns the default rules.
func Standard() Rules { return Rules{Pieces: MaxPieces} }

// Family returns the rules that many households play by.
func Family() Rules {
	return Rules{Pieces: MaxPieces, ForcedShortcuts: true, NoDoubleBonus: true}
}

// Festival returns Family with a pit on 29 and a twin on 12.
func Festival() Rules {
	rules := Family()
	rules.Marks.codes[29], rules.Marks.codes[12] = uint8(Pit), uint8(Twin)
	return rules
}

// Switch is one house rule that is either on or off.
type Switch struct {
	Name string
	On   *bool
}

// Switches lists r's switches, for a program that names or sets them all alike.
// Places is not among them: it changes nothing in the race for first place.
func (r *Rules) Switches() []Switch {
	return []Switch{
		{"forced-shortcuts", &r.ForcedShortcuts},
		{"no-double-bonus", &r.NoDoubleBonus},
		{"no-backdo", &r.NoBackDo},
		{"backdo-enters", &r.BackDoEnters},
		{"home-finishes", &r.HomeFinishes},
		{"nak", &r.Nak},
		{"even-sticks", &r.EvenSticks},
	}
}
