package rating

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"madang/gamecore/history"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
)

// The file is in a folder, so that in a full browser no record gives way to it.
var file = store.Document[verdicts]{Name: "judged/yutnori.json", Version: 1}

// The file's bounds.
const (
	mostGames    = 500
	mostMistakes = 1000
)

// verdict is all that is kept of a judged game.
type verdict struct {
	// Entry names the game's file in History, and Ended tells which of its endings was judged.
	Entry string    `json:"entry"`
	Ended time.Time `json:"ended"`
	Parts []part    `json:"parts,omitempty"`
	// Slips are the mistakes, last first, and Rules the rules that they were made under.
	Slips []slip        `json:"mistakes,omitempty"`
	Rules yutnori.Rules `json:"rules,omitzero"`
	// failed keeps it out of the file: a later Madang may open its record.
	failed bool
}

// part is one player's choices in a game.
type part struct {
	player
	Tally
}

// slip is a Mistake as it is stored.
type slip struct {
	player
	Position string       `json:"position"`
	Played   yutnori.Move `json:"played"`
	Lost     float64      `json:"lost"`
	// Places is not always the game's own rule: a won game can be played on.
	Places bool `json:"places,omitempty"`
}

func slipOf(who player, p yutnori.Position, played yutnori.Move, lost float64) slip {
	return slip{player: who, Position: p.String(), Played: played, Lost: lost, Places: p.Rules.Places}
}

// ending tells apart the games of a history, and the endings of one game.
type ending struct {
	entry string
	ended time.Time
}

func endingOf(entry history.Entry) ending { return ending{entry.Name, entry.Ended.UTC()} }
func (v *verdict) ending() ending         { return ending{v.Entry, v.Ended.UTC()} }

func (v *verdict) credit(who player, tally Tally) {
	if i := slices.IndexFunc(v.Parts, func(p part) bool { return p.player == who }); i >= 0 {
		v.Parts[i].Tally = v.Parts[i].plus(tally)
	} else {
		v.Parts = append(v.Parts, part{who, Tally{}.plus(tally)})
	}
}

func (v *verdict) mistake(s slip) (Mistake, error) {
	rules := v.Rules
	rules.Places = s.Places
	position, err := yutnori.ParsePosition(rules, s.Position)
	if err == nil && !slices.Contains(position.AppendMoves(nil), s.Played) {
		err = fmt.Errorf("%v is no move in %v", s.Played, position)
	}
	mistake := Mistake{
		Position: position, Played: s.Played, Lost: s.Lost, Name: s.Name, Unknown: s.Unknown, When: v.Ended,
	}
	return mistake, err
}

type verdicts []verdict

// Validate refuses what no game could have given.
func (all verdicts) Validate() error {
	for _, v := range all {
		if slices.ContainsFunc(v.Parts, part.isImpossible) {
			return errors.New("an impossible tally of choices")
		}
		for _, s := range v.Slips {
			if _, err := v.mistake(s); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p part) isImpossible() bool {
	isWithin := func(sum float64) bool { return sum >= 0 && sum <= float64(p.Choices) }
	return p.Seat >= yutnori.MaxSides || p.Choices < 1 || p.Choices > 2*yutnori.Options{}.MostMoves() ||
		!isWithin(float64(p.Best)) || !isWithin(p.Lost) || !isWithin(p.Cost) || !isWithin(p.Stake)
}
