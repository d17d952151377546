package yutnoriview

import (
	"cmp"
	"strconv"
	"strings"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/flow"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// namer names the sides of a game.
type namer struct {
	env     *screen.Env
	options yutnori.Options
}

func colourName(env *screen.Env, seat uint8) string {
	return env.Say("yutnori.side-" + strconv.Itoa(int(seat)+1))
}

// onlyOfKind tells whether a seat has no name, and is the game's one person or its one computer.
func (n namer) onlyOfKind(seat uint8) bool {
	side, alike := n.options.Sides[seat], 0
	for _, other := range n.options.Sides {
		if (other.Computer == yutnori.Person) == (side.Computer == yutnori.Person) {
			alike++
		}
	}
	return alike == 1 && words.Name(side.Name) == ""
}

// isYou tells whether a seat is spoken to rather than named.
func (n namer) isYou(seat uint8) bool {
	side := n.options.Sides[seat]
	return n.onlyOfKind(seat) && side.Computer == yutnori.Person && len(side.Members) == 0
}

func (n namer) side(seat uint8) string {
	side := n.options.Sides[seat]
	switch name := words.Name(side.Name); {
	case name != "":
		return name
	case n.isYou(seat):
		return n.env.Say("app.you")
	case side.Computer != yutnori.Person && n.onlyOfKind(seat):
		return n.env.Say("app.computer")
	}
	return colourName(n.env, seat)
}

// card adds a computer's level to its name, where two cards leave room for it.
func (n namer) card(seat uint8) string {
	if level := n.options.Sides[seat].Computer; level != yutnori.Person && len(n.options.Sides) == 2 {
		return n.side(seat) + " · " + levelName(n.env, level)
	}
	return n.side(seat)
}

// player names whose go it is: in a team, the member whose turn has come round.
func (n namer) player(state yutnori.State) string {
	member, isTeam := flow.Thrower(n.options, state)
	if !isTeam {
		return n.side(state.Seat)
	}
	return n.member(flow.Player{Seat: state.Seat, Member: member})
}

func (n namer) member(player flow.Player) string {
	if player.Member < 0 {
		return n.side(player.Seat)
	}
	return cmp.Or(words.Name(n.options.Sides[player.Seat].Members[player.Member]), n.env.Count("yutnori.member", player.Member+1))
}

// outcome names the winner of a finished game, or the champion that it has made.
func (n namer) outcome(s standing) string {
	switch winner := s.state.Winner(); {
	case s.isFinal && n.isYou(winner):
		return n.env.Say("yutnori.you-champion")
	case s.isFinal:
		return n.env.Say("yutnori.champion", words.With{"Name": n.side(winner)})
	default:
		return n.winner(winner)
	}
}

// series gives the running score, unless this is a lone game.
func (n namer) series(s standing) string {
	if s.options.Series == (yutnori.Series{}) {
		return ""
	}
	var parts []string
	if bestOf := s.options.Series.BestOf; bestOf > 0 {
		parts = append(parts, seriesName(n.env, bestOf))
	}
	for seat := range s.state.Sides {
		parts = append(parts, n.env.Count("yutnori.side-wins", s.score[seat], words.With{"Name": n.side(seat)}))
	}
	return strings.Join(parts, " · ")
}

func (n namer) winner(seat uint8) string {
	if n.isYou(seat) {
		return n.env.Say("app.you-win")
	}
	return n.env.Say("yutnori.wins", words.With{"Name": n.side(seat)})
}

// members lists the named members of a side.
func (n namer) members(seat uint8) string {
	var names []string
	for _, member := range n.options.Sides[seat].Members {
		if name := words.Name(member); name != "" {
			names = append(names, name)
		}
	}
	return strings.Join(names, " · ")
}

// catch says who caught whom.
func (n namer) catch(w way) string {
	key := "yutnori.caught"
	if n.isYou(w.seat) {
		key = "yutnori.you-caught"
	} else if n.isYou(w.rival) {
		key = "yutnori.caught-you"
	}
	return n.env.Say(key, words.With{"Name": n.side(w.seat), "Victim": n.side(w.rival)})
}

const personKey = "person"

func levelName(env *screen.Env, level yutnori.Level) string {
	if level == yutnori.Person {
		level = personKey
	}
	return env.Say("yutnori.level-" + string(level))
}

func throwName(env *screen.Env, throw yutnori.Throw) string {
	return env.Say("yutnori.throw-" + throw.String())
}

func times(name string, count int) string {
	if count > 1 {
		name += " ×" + strconv.Itoa(count)
	}
	return name
}

// wayNameSeparator stands between a way's throw and what it does.
const wayNameSeparator = " · "

func wayName(env *screen.Env, options yutnori.Options, w way) string {
	name := throwName(env, w.Throw)
	if mark := w.markOn(options); mark != "" {
		name += wayNameSeparator + env.Say("yutnori.effect-"+string(mark))
	}
	if w.effect != "" {
		name += wayNameSeparator + env.Say("yutnori.effect-"+string(w.effect))
	}
	if w.played {
		name += wayNameSeparator + env.Say("coach.played")
	}
	if w.best {
		name = "★ " + name
	}
	return name
}
