package tictactoeview

import (
	"cmp"
	"strings"

	"madang/gamecore/history"
	"madang/gamecore/tictactoe"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/tictactoeview/internal/art"
)

func (g *game) Describe(entry history.Entry) catalog.Description {
	described := catalog.Description{
		Kind: levelName(g.env, tictactoe.Level(entry.Kind)), Outcome: outcomeOf(g.env, entry),
	}
	for _, options := range everyBoard() {
		if options.Key() == entry.Board {
			described.Kind += " · " + boardName(g.env, options)
		}
	}
	if winner := tictactoe.Mark(entry.Winner); winner != tictactoe.None {
		described.Badge = func(c paint.Canvas) {
			art.Card(c)
			art.Alone(c.Around(paint.Pt(.5, .5), .8), winner)
		}
	}
	return described
}

func everyBoard() []tictactoe.Options {
	boards := []tictactoe.Options{vanishing, ultimate}
	for _, variant := range tictactoe.Variants() {
		boards = append(boards, tictactoe.Options{Size: variant.Size, Line: variant.Line})
	}
	return boards
}

// outcomeOf says how a game ended, and between whom if they had names.
func outcomeOf(env *screen.Env, entry history.Entry) string {
	winner, outcome := tictactoe.Mark(entry.Winner), env.Say("history.result-drawn")
	switch name := words.Name(entry.WinnerName); {
	case entry.Result != "":
		outcome = env.Say("history.result-" + string(entry.Result))
	case winner != tictactoe.None && name != "":
		outcome = env.Say("tictactoe.winner", words.With{"Name": name})
	case winner != tictactoe.None:
		outcome = env.Say("tictactoe.mark-wins", words.With{"Mark": markName(winner)})
	}
	if entry.Lineup == nil || len(entry.Lineup.Sides) != len(marks) {
		return outcome
	}
	var names []string
	for seat, side := range entry.Lineup.Sides {
		name := words.Name(strings.Join(side.Members, ", "))
		if side.Computer != "" {
			name = levelName(env, tictactoe.Level(side.Computer))
		}
		names = append(names, cmp.Or(name, markName(marks[seat])))
	}
	if entry.Result == "" && (winner == tictactoe.X || winner == tictactoe.O) {
		return outcome + " · " + env.Say("tictactoe.against", words.With{"Name": names[1-winner.Seat()]})
	}
	return outcome + " · " + strings.Join(names, " – ")
}
