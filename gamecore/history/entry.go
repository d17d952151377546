package history

import (
	"slices"
	"time"

	"madang/gamecore/people"
	"madang/gamecore/record"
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
	// Order, where it is set, stands in for Ended in sorting: the clock had been ahead for an earlier game.
	Order time.Time `json:"order,omitzero"`
	// Kind is what results are grouped by: the opponent, the mode or the level.
	Kind string `json:"kind"`
	// Board splits a kind further, in a game that has several, as in "4x4/3".
	Board string `json:"board,omitempty"`
	// Practice marks a retry, which is listed and not counted.
	Practice bool `json:"practice,omitempty"`
	// Watched marks a room's game in which no seat was this device's. It is listed and not counted.
	Watched bool   `json:"watched,omitempty"`
	Result  Result `json:"result,omitempty"`
	Score   int    `json:"score,omitempty"`
	Grade   string `json:"grade,omitempty"`
	// Loss says how a game was lost, in the game's own terms.
	Loss string      `json:"loss,omitempty"`
	Help record.Help `json:"help,omitzero"`
	// Winner is the winning seat, from 1, in a game between people, and WinnerName its name.
	Winner     int     `json:"winner,omitempty"`
	WinnerName string  `json:"winnerName,omitempty"`
	Throws     *Throws `json:"throws,omitempty"`
	// Lineup says who played, in a game that has names.
	Lineup *Lineup `json:"lineup,omitempty"`
	// Refereed marks a game in which pieces were moved, or turns passed, by hand.
	Refereed bool `json:"refereed,omitempty"`
	// RecordDropped says that only this summary is left: the record gave way to a game in progress.
	RecordDropped bool `json:"recordDropped,omitempty"`
}

// Lineup is the sides of a game, by seat.
type Lineup struct {
	Sides []Side `json:"sides"`
}

// Side is who sat in one seat, and how they did.
type Side struct {
	// Computer is the level of a computer's side.
	Computer string   `json:"computer,omitempty"`
	Name     string   `json:"name,omitempty"`
	Members  []string `json:"members,omitempty"`
	// IDs are the members', unless they all follow from the names.
	IDs []people.ID `json:"ids,omitempty"`
	// Place is from 1, or 0 if the game ended before the side had one.
	Place int `json:"place,omitempty"`
	// Elsewhere marks a side of a room that was played at another device.
	Elsewhere bool `json:"elsewhere,omitempty"`
	// Aided marks a side of a room for which the computer made some moves.
	Aided bool `json:"aided,omitempty"`
}

// LineupOf returns a game's sides, given the place of each seat.
func LineupOf(sides []people.Side, place func(seat int) int) *Lineup {
	var lineup Lineup
	for seat, side := range sides {
		filed := Side{Computer: string(side.Computer), Name: side.Name, Place: place(seat)}
		filed.Members = people.Names(side.Members)
		if !slices.EqualFunc(side.Members, people.AllNamed(filed.Members...), people.Person.Is) {
			for _, member := range side.Members {
				filed.IDs = append(filed.IDs, member.ID)
			}
		}
		lineup.Sides = append(lineup.Sides, filed)
	}
	return &lineup
}

// Team returns the side as it played.
func (s Side) Team() people.Side {
	members := people.AllNamed(s.Members...)
	for i := range min(len(members), len(s.IDs)) {
		members[i] = members[i].With(s.IDs[i], "")
	}
	return people.Side{Computer: people.Level(s.Computer), Name: s.Name, Members: members}
}

// Throws counts each kind of throw in a game of chance.
type Throws struct {
	People    []int `json:"people"`
	Computers []int `json:"computers"`
	// Odds are the weights of the kinds under the game's rules.
	Odds []int `json:"odds"`
}

// CountOnly makes the entry of a room's game that of one device, given which seats were its own.
func (e *Entry) CountOnly(own []bool) {
	if e.Lineup != nil {
		for seat, side := range e.Lineup.Sides {
			e.Lineup.Sides[seat].Elsewhere = !own[seat] && side.Computer == ""
		}
	}
	switch {
	case !slices.Contains(own, true):
		e.Result, e.Watched = "", true
	case e.Result == Won && !own[e.Winner-1]:
		e.Result = Lost
	}
}

// keepPlaces leaves each place with those who took it, though they change sides or go home while the others play on.
func (e *Entry) keepPlaces(earlier Entry) {
	if e.Lineup == nil || earlier.Lineup == nil || len(e.Lineup.Sides) != len(earlier.Lineup.Sides) {
		return
	}
	for seat, was := range earlier.Lineup.Sides {
		side := &e.Lineup.Sides[seat]
		if was.Place == 0 || was.Place != side.Place || slices.Equal(was.Members, side.Members) {
			continue
		}
		side.Members, side.IDs = was.Members, was.IDs
		if seat == e.Winner-1 {
			e.WinnerName = earlier.WinnerName
		}
	}
}

// MarkAided notes the seats for which the computer moved.
func (e *Entry) MarkAided(seats []int) {
	if e.Lineup == nil {
		return
	}
	for seat := range e.Lineup.Sides {
		e.Lineup.Sides[seat].Aided = slices.Contains(seats, seat)
	}
}

// Counts tells whether the game is one of the player's own results.
func (e Entry) Counts() bool { return !e.Practice && !e.Watched }
