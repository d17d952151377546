package tictactoeview

import (
	"cmp"
	"image/color"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/stakes"
	"madang/widgets/internal/words"
)

func (g *game) Play(p *screen.Page) {
	env, m := g.env, g.model
	board := newBoard(env, m.tap)
	tally := g.newTally()
	status := controls.NewStatus(25, 60)
	newGame := m.NewGameItem(g.nextSetUp())

	undo := controls.NewButton(env.Say("app.undo"), m.Undo).Repeating()
	coach, next := controls.NewButton("", nil), controls.NewButton("", nil)

	m.Fill(p)
	p.Content = layout.AroundBoard(layout.Game{
		Above: betweenFaces(p, m.standing, controls.Figures(tally[:]...)), Board: board, Aspect: 1, Status: status.Box,
		Controls: layout.Wrap(72, look.Gap, undo, coach, next),
	})
	p.Menu = []screen.MenuItem{newGame, m.TogetherItem(), g.howTo(), m.ShareItem()}
	p.Key = g.key
	p.ShowsResult = func() bool { return m.standing.Now().board.Over() }

	screen.Bind(p, m.standing, func(s standing) {
		g.showTally(tally, s)
		status.Set(g.status(s), g.note(s))
		status.Tint(statusColour(s.board))
		undo.SetEnabled(s.canUndo && !s.remote.IsGuest)
	})
	p.Bind(func() {
		s, pointed := m.standing.Now(), m.choice.Now()
		board.show(s, pointed)
		coach.SetEnabled(s.board.Over() || !s.computersTurn() && !s.remote.InRoom)
		again, isAllowed := m.Again()
		next.SetEnabled(!s.board.Over() || isAllowed)
		if s.board.Over() {
			coach.Become(env.Say("review.title"), controls.Plain, func() { env.Push(g.review(m.Game())) })
			next.Become(again, controls.Main, m.Rematch)
		} else {
			coach.Become(env.Say("app.hint"), controls.ChosenIf(pointed.outcomes != nil), m.toggleHint)
			next.Become(newGame.Title, controls.Plain, newGame.Do)
		}
	}, m.standing, m.choice)
	screen.Bind(p, m.drawn, board.showDrawn)
}

// ending returns the screen of a game in History as it ended.
func (g *game) ending(played *tictactoe.Record) screen.Screen {
	env, end := g.env, standingOf(played)
	return func(p *screen.Page) {
		board, tally, status := newBoard(env, nil), g.newTally(), controls.NewStatus(25, 60)
		board.show(end, noChoice())
		g.showTally(tally, end)
		status.Set(g.status(end), g.note(end))
		status.Tint(statusColour(end.board))
		review := controls.NewButton(env.Say("review.title"), func() { env.Push(g.review(played)) })
		p.Title, p.Confirm = env.Say("tictactoe.title"), review.Press
		p.Menu = []screen.MenuItem{screen.ShareItem(env, func() *tictactoe.Record { return played })}
		p.Content = layout.AroundBoard(layout.Game{
			Above: betweenFaces(p, screen.NewValue(end), controls.Figures(tally[:]...)), Board: board, Aspect: 1,
			Status: status.Box, Controls: review.Styled(controls.Main),
		})
	}
}

func (g *game) newTally() [3]controls.Figure {
	return [3]controls.Figure{
		controls.NewFigure(""), controls.NewFigure(g.env.Say("tictactoe.draws")), controls.NewFigure(""),
	}
}

func markName(mark tictactoe.Mark) words.With {
	return words.With{"Mark": strings.ToUpper(mark.String())}
}

func (g *game) showTally(figures [3]controls.Figure, s standing) {
	for i, count := range []int{s.tally.X, s.tally.Draws, s.tally.O} {
		figures[i].Value.SetText(strconv.Itoa(count))
	}
	for i, mark := range []tictactoe.Mark{tictactoe.X, tictactoe.O} {
		name := markName(mark)["Mark"]
		switch {
		case s.nameOf(g.env, mark) != "":
			name = s.nameOf(g.env, mark) + " · " + name
		case s.options.Computer == tictactoe.Person || s.seat(mark).Elsewhere:
		default:
			name = g.env.Say("app.you") + " · " + name
		}
		figures[2*i].Caption.MayCut = true
		figures[2*i].Caption.SetText(name)
		figures[2*i].Value.Set(figures[2*i].Value.Text(), markColour(mark))
	}
}

// statusColour is that of the winner, or of the mark in turn.
func statusColour(board tictactoe.Board) color.NRGBA {
	if board.Over() {
		return markColour(board.Winner())
	}
	return markColour(board.Turn())
}

func (g *game) status(s standing) string {
	env, winner, alone := g.env, s.board.Winner(), s.options.Computer != tictactoe.Person
	if s.remote.InRoom { // the player is spoken to only where one side is theirs
		isTheirs := func(mark tictactoe.Mark) bool { return !s.isComputer(mark) && !s.seat(mark).Elsewhere }
		alone = isTheirs(tictactoe.X) != isTheirs(tictactoe.O) && !s.seat(cmp.Or(winner, s.board.Turn())).Elsewhere
	}
	named := words.With{"Name": s.nameOf(env, cmp.Or(winner, s.board.Turn()))}
	switch {
	case winner != tictactoe.None && (s.isComputer(winner) || !alone && named["Name"] != ""):
		return env.Say("tictactoe.winner", named)
	case winner != tictactoe.None && !alone:
		return env.Say("tictactoe.mark-wins", markName(winner))
	case winner != tictactoe.None:
		return env.Say("app.you-win")
	case s.board.Over():
		return env.Say("tictactoe.drawn")
	case s.computersTurn():
		return env.Say("tictactoe.computer-thinks", named)
	case alone:
		return env.Say("tictactoe.your-move")
	case named["Name"] != "":
		return env.Say("tictactoe.mark-moves", words.With{"Mark": named["Name"]})
	}
	return env.Say("tictactoe.mark-moves", markName(s.board.Turn()))
}

// note tells what is at stake, or to whom that has fallen, and otherwise names the game.
func (g *game) note(s standing) string {
	switch {
	case s.debtor != tictactoe.None:
		return stakes.Owed(g.env, s.options.Stake, cmp.Or(s.nameOf(g.env, s.debtor), markName(s.debtor)["Mark"]))
	case s.options.Stake.IsSet() && !s.practice:
		return stakes.Line(g.env, s.options.Stake)
	}
	return gameName(g.env, s)
}

var arrows = map[fyne.KeyName][2]int{
	fyne.KeyLeft: {-1, 0}, fyne.KeyRight: {1, 0}, fyne.KeyUp: {0, -1}, fyne.KeyDown: {0, 1},
}

func (g *game) key(key screen.Key) bool {
	m := g.model
	arrow, isArrow := arrows[key.Name]
	digit, notDigit := strconv.Atoi(string(key.Name))
	switch confirm := controls.IsConfirm(key.Name); {
	case confirm && m.standing.Now().board.Over():
		m.Rematch()
	case isArrow, confirm && m.choice.Now().cursor == noCell:
		m.moveCursor(arrow[0], arrow[1])
	case confirm:
		m.choose(m.choice.Now().cursor)
	case notDigit == nil && m.standing.Now().board.Size() == 3:
		m.choose(tictactoe.Cell(digit - 1))
	default:
		return m.Key(key, m.toggleHint, g.nextSetUp())
	}
	return true
}
