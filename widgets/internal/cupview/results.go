package cupview

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/gamecore/cup"
	"madang/gamecore/people"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// closing returns what closes the sheet on top, and then acts.
func closing(env *screen.Env, do func()) func() {
	return func() {
		env.Pop()
		do()
	}
}

// openOtherMat takes the result of any fixture that is due.
func (e *event) openOtherMat() {
	e.env.Push(func(p *screen.Page) {
		rows := layout.Column(look.Margin)
		for _, f := range e.cup.Due() {
			tie, _ := e.sheet.Now().Tie(f.Key)
			rows.Add(controls.Captioned(e.names().stage(tie), e.outcomes(f)))
		}
		p.AsSheet(e.env.Say("cup.who-won"), rows)
	})
}

// outcomes returns a button for each way in which a fixture can end.
func (e *event) outcomes(f cup.Fixture) fyne.CanvasObject {
	env := e.env
	button := func(text string, winner int) fyne.CanvasObject {
		give := func() { e.correct(f.Key, func(c cup.Cup) (cup.Cup, error) { return c.WithWinner(f.Key, winner) }) }
		isChosen := f.IsOver && f.Winner == winner
		return controls.NewButton(text, closing(env, give)).MayCut().Styled(controls.ChosenIf(isChosen))
	}
	winners := layout.Grid(2, 6)
	for _, team := range f.Sides {
		winners.Add(button(env.Say("cup.team-won", words.With{"Name": e.names().team(team)}), team))
	}
	if !f.MayBeDrawn() {
		return winners
	}
	return layout.Column(6, winners, button(env.Say("cup.was-drawn"), cup.Nobody))
}

// openTie plays a fixture out of turn, gives or corrects its result, and leads to its games.
func (e *event) openTie(key string) {
	env := e.env
	env.Push(func(p *screen.Page) {
		f, _ := e.cup.Fixture(key)
		tie, _ := e.sheet.Now().Tie(key)
		rows := layout.Column(look.Gap)
		p.AsSheet(e.names().title(), rows)
		if f.Key == "" || !f.IsKnown() { // a room's game has been undone meanwhile
			return
		}
		p.Title = e.names().stage(tie)
		caption := "cup.correct"
		if f.IsDue() {
			caption = "cup.other-mat"
			play := controls.NewButton(e.playTitle(tie), closing(env, func() { e.play(key) }))
			p.Footer = play.MayCut().Styled(controls.Main)
		}
		if f.IsWalkover {
			rows.Add(controls.Body(env.Say("cup.walkover")))
		}
		rows.Add(controls.Captioned(env.Say(caption), e.outcomes(f)))
		for number, game := range f.Result.Games {
			outcome := env.Say("cup.was-drawn")
			if game.Winner != cup.Nobody {
				outcome = env.Say("cup.team-won", words.With{"Name": e.names().team(game.Winner)})
			}
			rows.Add(controls.Link(env.Count("cup.game", number+1), outcome, func() { e.replay(game) }))
		}
		if _, hasBegun := e.cup.Results[key]; hasBegun {
			rows.Add(controls.NewButton(env.Say("cup.clear"), closing(env, func() { e.askToClear(tie) })))
		}
	})
}

func (e *event) askToClear(tie cup.Tie) {
	env := e.env
	env.Ask(env.Say("cup.clear"), env.Say("cup.clear-question", e.names().sides(tie)), env.Say("cup.clear"), func() {
		e.correct(tie.Key, func(c cup.Cup) (cup.Cup, error) { return c.WithoutResult(tie.Key), nil })
	})
}

func (e *event) replay(game cup.Game) {
	shown, err := e.game.Replay(game.Record, screen.Stored)
	if err != nil {
		e.env.Tell(e.env.Say("open.refused"), e.env.Say("open.unreadable", words.With{"Cause": err.Error()}))
		return
	}
	e.env.Push(shown)
}

func (e *event) teamsSheet(p *screen.Page) {
	rows := layout.Column(6)
	for entrant, team := range e.sheet.Now().Teams {
		detail := membersOf(e.cup.Entrants[entrant])
		if team.Withdrawn {
			detail = e.env.Say("cup.withdrawn")
		}
		rows.Add(controls.BadgedLink(cast.Face(team.Faces[0]), e.names().team(entrant), detail, func() {
			e.openEntrant(entrant)
		}))
	}
	p.AsSheet(e.env.Say("cup.teams"), rows)
}

func (e *event) openEntrant(entrant int) {
	isGone := slices.Contains(e.cup.Withdrawn, entrant)
	leave := screen.MenuItem{Title: e.env.Say("cup.withdraw"), Do: func() {
		e.env.Pop() // to the draw, where the walkovers show
		e.correct("", func(c cup.Cup) (cup.Cup, error) { return c.WithWithdrawn(entrant, !isGone), nil })
	}}
	if isGone {
		leave.Title = e.env.Say("cup.come-back")
	}
	openTeam(e.env, e.cup.Entrants, entrant, leave, func(side people.Side) {
		e.change(func(c cup.Cup) (cup.Cup, error) { return c.WithEntrant(entrant, side) })
	})
}
