package rating

import (
	"cmp"
	"slices"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/people"
	"madang/gamecore/yutnori"
)

// Ledger is what was known of History at one moment. It never changes, and the zero one is empty.
type Ledger struct {
	// Complete tells that History had been read, and its recent games judged.
	// Until then, Waiting counts those still to be judged.
	Complete bool
	Waiting  int

	games     []judgedGame // newest first
	index     map[ending]int
	household people.List
	// lacksOldest tells that the judging has yet to get back to the oldest game that counts for a rank.
	lacksOldest bool
}

type judgedGame struct {
	verdict
	ranked bool
}

// Mistake is a person's choice that the review grades a mistake or a blunder.
type Mistake struct {
	Position yutnori.Position
	Played   yutnori.Move
	Lost     float64
	// Name is whose it was. It is empty for the device's owner, and for someone Unknown.
	Name    string
	Unknown bool
	// When is the end of its game.
	When time.Time
}

// Mistakes returns those made at this device, newest first, and each position once.
// Games with help have theirs here too, and practice has none.
func (l *Ledger) Mistakes() []Mistake {
	var mistakes []Mistake
	seen := map[yutnori.Position]bool{}
	for _, game := range l.games {
		for _, s := range game.Slips {
			if mistake, err := game.mistake(s); err == nil && !seen[mistake.Position] && len(mistakes) < mostMistakes {
				seen[mistake.Position] = true
				mistake.Name = s.in(&l.household).Name
				mistakes = append(mistakes, mistake)
			}
		}
	}
	return mistakes
}

// Seats returns each seat's choices in a game, and whether that has been judged. A computer's seat has none.
func (l *Ledger) Seats(entry history.Entry) (seats [yutnori.MaxSides]Tally, judged bool) {
	i, judged := l.index[endingOf(entry)]
	if judged {
		for _, p := range l.games[i].Parts {
			seats[p.Seat] = seats[p.Seat].plus(p.Tally)
		}
	}
	return seats, judged
}

// Person is someone who has played without help.
type Person struct {
	// Name is empty for the device's owner: the one person of a game, in an unnamed seat.
	Name string
	Face people.Face
	Form
}

// People returns those who have a rank and then the others, each by how lately they played.
// It leaves out anyone whose rank the older games, once judged, may yet change.
func (l *Ledger) People() []Person {
	var seen []people.Person
	games := map[people.ID][]Tally{}
	for _, game := range l.games {
		inGame := map[people.ID]Tally{} // one person may play on two sides
		for _, p := range game.Parts {
			if !game.ranked || p.Unknown {
				continue
			}
			who := p.in(&l.household)
			if !slices.ContainsFunc(seen, who.Is) {
				seen = append(seen, who)
			}
			inGame[who.ID] = inGame[who.ID].plus(p.Tally)
		}
		for id, tally := range inGame {
			games[id] = append(games[id], tally)
		}
	}
	var rated []Person
	for _, who := range seen {
		if form := formOf(games[who.ID]); form.Games >= formGames || !l.lacksOldest {
			rated = append(rated, Person{who.Name, who.Face, form})
		}
	}
	slices.SortStableFunc(rated, func(a, b Person) int { return cmp.Compare(min(a.Needed, 1), min(b.Needed, 1)) })
	return rated
}

// Outdated returns the same ledger, but not Complete: games may have been played since.
func (l *Ledger) Outdated() *Ledger {
	outdated := *l
	outdated.Complete, outdated.Waiting = false, 0
	return &outdated
}
