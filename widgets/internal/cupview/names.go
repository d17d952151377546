package cupview

import (
	"cmp"
	"slices"
	"strconv"

	"madang/gamecore/cup"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// namer puts a sheet into words.
type namer struct {
	env   *screen.Env
	sheet cup.Sheet
}

func (n namer) title() string { return cmp.Or(words.Line(n.sheet.Name), n.env.Say("cup.title")) }

// team falls back on a number, for a name of which the font has no letter.
func (n namer) team(team int) string {
	if team == cup.Nobody {
		return "?"
	}
	return cmp.Or(words.Name(n.sheet.Teams[team].Name), n.env.Count("cup.team", team+1))
}

func (n namer) sides(tie cup.Tie) words.With {
	return words.With{"First": n.team(tie.Sides[0]), "Second": n.team(tie.Sides[1])}
}

func (n namer) pair(tie cup.Tie) string { return n.env.Say("cup.pair", n.sides(tie)) }

func (n namer) stage(tie cup.Tie) string { return n.env.Count("cup.stage-"+tie.Title, tie.Round+1) }

// called is the title of the game on the board.
func (n namer) called() string {
	switch tie, found := n.sheet.Tie(n.sheet.Called); {
	case !found:
		return n.title()
	case tie.Deciding:
		return n.env.Say("podium.decider")
	default:
		return n.stage(tie)
	}
}

// mark is what stands after a side's name: its wins in a series, or the sign of a draw.
func (n namer) mark(tie cup.Tie, side int) string {
	switch {
	case len(tie.Wins) > 0:
		return strconv.Itoa(tie.Wins[side])
	case tie.Over && tie.Winner == cup.Nobody:
		return "="
	}
	return ""
}

// isOut tells whether a side has lost a tie, or has left.
func (n namer) isOut(tie cup.Tie, side int) bool {
	team := tie.Sides[side]
	return team == cup.Nobody || tie.Winner != cup.Nobody && tie.Winner != team
}

func (n namer) isNext(tie cup.Tie) bool { return slices.Index(n.sheet.Due, tie.Key) == 0 }

// figures returns the columns of a league's line, and for no line their headings.
func (n namer) figures(line *cup.Standing) []string {
	if line == nil {
		return []string{n.env.Say("cup.won"), n.env.Say("cup.drawn"), n.env.Say("cup.lost"), n.env.Say("cup.points")}
	}
	return []string{strconv.Itoa(line.Won), strconv.Itoa(line.Drawn), strconv.Itoa(line.Lost), strconv.Itoa(line.Points)}
}
