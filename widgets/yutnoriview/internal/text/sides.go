package text

import (
	"cmp"
	"strconv"
	"strings"

	"madang/gamecore/people"
	"madang/gamecore/turnbased"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/story"
	"madang/gamecore/yutnori/yutgame"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// Namer names the sides of a game.
type Namer struct {
	Env     *screen.Env
	Options yutnori.Options
}

// NewNamer returns the namer of a game with some options.
func NewNamer(env *screen.Env, options yutnori.Options) Namer { return Namer{env, options} }

// isOnlyOfKind tells whether a seat has no name, and is the game's one person or its one computer of that level.
func (n Namer) isOnlyOfKind(seat uint8) bool {
	side, alike := n.Options.Sides[seat], 0
	for _, other := range n.Options.Sides {
		if other.Computer == side.Computer {
			alike++
		}
	}
	return alike == 1 && words.Name(side.Name) == ""
}

// IsYou tells whether a seat is spoken to rather than named.
func (n Namer) IsYou(seat uint8) bool {
	side := n.Options.Sides[seat]
	return n.isOnlyOfKind(seat) && side.IsPerson() && len(side.Members) == 0
}

// InProgress is a line on an unfinished game, given the seat in turn.
func (n Namer) InProgress(seat uint8) string {
	if len(n.Options.Sides) == 2 && n.IsYou(seat) {
		return n.Env.Say("home.your-turn", words.With{"Name": n.Side(1 - seat)})
	}
	return n.Env.Say("home.turn", words.With{"Name": n.Side(seat)})
}

// Side names a seat.
func (n Namer) Side(seat uint8) string {
	side := n.Options.Sides[seat]
	switch name := words.Name(side.Title()); {
	case name != "":
		return name
	case n.IsYou(seat):
		return n.Env.Say("app.you")
	case !side.IsPerson() && n.isOnlyOfKind(seat):
		return KindName(n.Env, string(side.Computer))
	}
	return ColourName(n.Env, seat)
}

// Face returns that of whoever takes one of a side's turns, or none if the side has no names.
func (n Namer) Face(seat uint8, turn int) people.Face {
	side := n.Options.Sides[seat]
	if !side.IsPerson() {
		return turnbased.OpponentFace(yutgame.Definition.Levels(), side.Computer)
	}
	return side.PlayerAt(turn).Face
}

// Faces returns all of a side's.
func (n Namer) Faces(seat uint8) (faces []people.Face) {
	side := n.Options.Sides[seat]
	if !side.IsPerson() {
		return []people.Face{n.Face(seat, 0)}
	}
	for _, member := range side.Named() {
		faces = append(faces, member.Face)
	}
	return faces
}

// Player names whose go it is: in a team, the member whose turn has come round.
func (n Namer) Player(state yutnori.State) string { return n.Member(story.PlayerAt(n.Options, state)) }

// Member names a member of a team, or else the side.
func (n Namer) Member(player story.Player) string {
	return cmp.Or(words.Name(player.Member.Name), n.Side(player.Seat))
}

// Outcome names the winner of a finished game, or the champion that it has made.
func (n Namer) Outcome(winner uint8, isFinal bool) string {
	switch {
	case isFinal && n.IsYou(winner):
		return n.Env.Say("yutnori.you-champion")
	case isFinal:
		return n.Env.Say("yutnori.champion", words.With{"Name": n.Side(winner)})
	default:
		return n.Winner(winner)
	}
}

// Series gives the running score, unless this is a lone game.
func (n Namer) Series(score [yutnori.MaxSides]int) string {
	if n.Options.Series == (yutnori.Series{}) {
		return ""
	}
	var parts []string
	if bestOf := n.Options.Series.BestOf; bestOf > 0 {
		parts = append(parts, SeriesName(n.Env, bestOf))
	}
	for seat := range uint8(len(n.Options.Sides)) {
		parts = append(parts, n.Env.Count("yutnori.side-wins", score[seat], words.With{"Name": n.Side(seat)}))
	}
	return strings.Join(parts, " · ")
}

// BareScore is Series with no names, in the order of the seats.
func (n Namer) BareScore(score [yutnori.MaxSides]int) string {
	if n.Options.Series == (yutnori.Series{}) {
		return ""
	}
	var wins []string
	for seat := range n.Options.Sides {
		wins = append(wins, strconv.Itoa(score[seat]))
	}
	return strings.Join(wins, " : ")
}

// Winner says that a seat has won.
func (n Namer) Winner(seat uint8) string {
	if n.IsYou(seat) {
		return n.Env.Say("app.you-win")
	}
	return n.Env.Say("yutnori.wins", words.With{"Name": n.Side(seat)})
}

// Members lists the named members of a side, unless its own name says as much.
func (n Namer) Members(seat uint8) string {
	var names []string
	for _, member := range n.Options.Sides[seat].Members {
		if name := words.Name(member.Name); name != "" {
			names = append(names, name)
		}
	}
	if len(names) == 1 && names[0] == n.Side(seat) {
		return ""
	}
	return strings.Join(names, " · ")
}

// Catch says who caught whom.
func (n Namer) Catch(w yutnori.Outcome) string {
	key := "yutnori.caught"
	if n.IsYou(w.Seat) {
		key = "yutnori.you-caught"
	} else if n.IsYou(w.Rival) {
		key = "yutnori.caught-you"
	}
	return n.Env.Say(key, words.With{"Name": n.Side(w.Seat), "Victim": n.Side(w.Rival)})
}
