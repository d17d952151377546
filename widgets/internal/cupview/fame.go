package cupview

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/cup"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/podium"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
	"madang/widgets/internal/zone"
)

func (e *event) openPodium() {
	env := e.env
	ending := e.ending() // as it is now: a correction in a room may come while it is shown
	e.isCrowned = true
	env.Push(podium.Screen(env, func() (podium.Ending, *controls.Button, []*controls.Button) {
		ending.Title = env.Say("podium.champion")
		back := controls.NewButton(env.Say("cup.to-draw"), env.Pop)
		if !e.isRunHere() {
			return ending, back, nil
		}
		again := controls.NewButton(env.Say("cup.new"), func() { env.Push(e.setUp(e.cup.Plan)) })
		return ending, again, []*controls.Button{back}
	}))
}

func (e *event) ending() podium.Ending {
	sheet, names := e.sheet.Now(), e.names()
	ending := podium.Ending{Game: "podium", Score: names.title(), Stake: sheet.Stake, Date: e.cup.Began}
	for i, standing := range sheet.Standings {
		name, faces := names.team(standing.Entrant), sheet.Teams[standing.Entrant].Faces
		if i > 0 && standing.Place == sheet.Standings[i-1].Place { // they share a step
			shared := &ending.Places[len(ending.Places)-1]
			shared.Name += " · " + name
			shared.Faces = append(shared.Faces, faces...)
			continue
		}
		ending.Places = append(ending.Places, podium.Place{Name: name, Faces: slices.Clone(faces), Seat: i})
	}
	for _, team := range sheet.Last {
		ending.Last = append(ending.Last, names.team(team))
	}
	return ending
}

func (o *Organiser) hallItem() screen.MenuItem {
	return screen.MenuItem{Title: o.env.Say("cup.hall"), Do: func() {
		o.env.Push(func(p *screen.Page) {
			p.Title, p.Content = o.env.Say("cup.hall"), layout.Narrow(720, o.Hall())
		})
	}}
}

// Hall returns the hall of fame: every tournament under its year, by the name of its champion.
func (o *Organiser) Hall() fyne.CanvasObject {
	rows, year := layout.Column(6), 0
	for _, id := range o.shelf.IDs() {
		c, found := o.shelf.Load(id)
		if !found {
			continue
		}
		if began := zone.Local(c.Began); began.Year() != year {
			year = began.Year()
			rows.Add(controls.Heading(strconv.Itoa(year), 20))
		}
		rows.Add(o.hallRow(c))
	}
	if len(rows.Objects) == 0 {
		rows.Add(layout.Pad(look.Margin, 24, controls.Note(o.env.Say("cup.no-champions")).Centred()))
	}
	return controls.NewScroll(rows)
}

func (o *Organiser) hallRow(c cup.Cup) fyne.CanvasObject {
	env, names := o.env, namer{o.env, c.Sheet()}
	title, badge := env.Say("cup.unfinished"), controls.Art(nil)
	details := []string{zone.Local(c.Began).Format(time.DateOnly), words.Name(names.title())}
	if game := o.gameNamed(c.Game); game != nil {
		details = append(details, env.Say(game.Name+".short"))
	}
	if champion := c.Champion(); champion != cup.Nobody {
		title, badge = names.team(champion), cast.Face(names.sheet.Teams[champion].Faces[0])
		if members := membersOf(c.Entrants[champion]); members != "" && members != title {
			details = append(details, members)
		}
	}
	return controls.BadgedLink(badge, title, strings.Join(details, " · "), func() {
		env.Push(o.eventOf(o.shelf.Fresh(c)).drawScreen)
	})
}
