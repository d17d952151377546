// Package guide teaches each kind of tic-tac-toe in a player's first game of it, one rule at a time.
package guide

import (
	"slices"

	"madang/gamecore/backup"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
)

// Tip is one rule, as it is stored and as it ends a message's key.
type Tip string

// The tips.
const (
	NoTip  Tip = ""
	Line   Tip = "line"   // Classic: what wins
	Three  Tip = "three"  // Vanishing: a side keeps three marks
	Faint  Tip = "faint"  // its oldest goes next, and counts in no line
	Boards Tip = "boards" // Ultimate: three small boards in a row win
	Sends  Tip = "sends"  // a cell names the other side's board
	Slide  Tip = "slide"  // a cell is aimed at before it is played
	Claim  Tip = "claim"  // a small board that is won is closed
	Free   Tip = "free"   // whoever is sent to a closed board chooses
)

// Taught lists the tips that a player has moved on from.
type Taught []Tip

// Due returns what to tell the side that is about to move, or NoTip.
func (t Taught) Due(b tictactoe.Board) Tip {
	for _, tip := range fitting(b) {
		if !slices.Contains(t, tip) {
			return tip
		}
	}
	return NoTip
}

// fitting returns the tips that a position shows the point of, the most pressing first.
func fitting(b tictactoe.Board) []Tip {
	switch {
	case b.Over():
		return nil
	case b.Kind() == tictactoe.Ultimate:
		return fittingUltimate(b)
	case b.Kind() == tictactoe.Vanishing:
		if _, fades := b.Fading(b.Turn()); fades {
			return []Tip{Faint}
		}
		return []Tip{Three}
	case len(b.Legal()) >= b.Size()*b.Size()-1: // the side's first move
		return []Tip{Line}
	}
	return nil
}

func fittingUltimate(b tictactoe.Board) []Tip {
	var hasClosed, hasWon bool
	for small := range 9 {
		hasClosed = hasClosed || b.SmallClosed(small)
		hasWon = hasWon || b.SmallWinner(small) != tictactoe.None
	}
	switch isFree := len(b.Lit()) > 1; {
	case isFree && hasClosed:
		return []Tip{Free, Claim}
	case isFree:
		return []Tip{Boards}
	case hasWon:
		return []Tip{Sends, Claim, Slide}
	}
	return []Tip{Sends, Boards, Slide}
}

type preferences struct {
	Taught Taught `json:"taught"`
}

func (p *preferences) add(tips ...Tip) {
	for _, tip := range tips {
		if !slices.Contains(p.Taught, tip) {
			p.Taught = append(p.Taught, tip)
		}
	}
}

var file = store.Document[preferences]{Name: "tictactoe.preferences.json", Version: 1}

// Load returns what the player has been taught.
func Load(s *store.Store) Taught { return file.Load(s, store.Zero).Taught }

// Teach notes a tip, and returns all that the player has then been taught.
func Teach(s *store.Store, tip Tip) Taught {
	return file.Update(s, store.Zero, func(p *preferences) { p.add(tip) }).Taught
}

// BackupRule joins the tips.
func BackupRule() backup.Rule {
	return backup.Join(file, func(ours *preferences, theirs preferences) backup.Tally {
		ours.add(theirs.Taught...)
		return nil
	})
}
