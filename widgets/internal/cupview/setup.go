package cupview

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/cup"
	"madang/gamecore/people"
	"madang/widgets/internal/catalog"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/stakes"
	"madang/widgets/internal/teams"
	"madang/widgets/internal/words"
)

// draft is a tournament before its draw.
type draft struct {
	*Organiser
	plan cup.Plan
	game *catalog.Game
	// typed is what is in the field under the entrants.
	typed string
	// changed is published after the entrants or the form have.
	changed screen.Value[struct{}]
}

func (o *Organiser) firstPlan() cup.Plan {
	plan := cup.Plan{Form: cup.KnockOut, Game: o.games[0].Name, BestOf: 1}
	for name := range strings.SplitSeq(o.env.Say("cup.first-teams"), ",") {
		plan.Entrants = append(plan.Entrants, people.Side{Name: name})
	}
	return plan
}

// setUp returns the screen that starts from a plan, and makes the draw.
func (o *Organiser) setUp(plan cup.Plan) screen.Screen {
	plan.Entrants = people.Clone(plan.Entrants)
	d := &draft{Organiser: o, plan: plan, game: o.gameNamed(plan.Game), changed: screen.NewValue(struct{}{})}
	return d.fill
}

func (d *draft) fill(p *screen.Page) {
	env := d.env
	list, footer, problem := layout.Layers(), layout.Layers(), controls.Note("").Centred().Within(2)
	problem.Colour, problem.Bold, problem.MayCut = look.Colours().Bad, true, true
	entrants := controls.NewScroll(layout.Column(look.Gap, list, d.adding()))
	p.Title, p.Confirm, p.Menu = env.Say("cup.title"), d.draw, []screen.MenuItem{d.hallItem()}
	p.Content = layout.Column(6, layout.Grow(entrants), problem, footer)
	p.Enter = d.publish // a full screen is kept while a sheet covers it
	p.Bind(func() {
		list.Objects = []fyne.CanvasObject{d.entrants()}
		line, detail := d.summary()
		main := controls.NewButton(env.Say("cup.make-draw"), d.draw)
		footer.Objects = []fyne.CanvasObject{teams.Footer(env, line, detail, func() { env.Push(d.formSheet) }, main)}
		problem.SetText(explain(env, d.plan.Check()))
		layout.SetVisible(problem, problem.Text() != "")
		layout.Relayout(p.Content)
	}, d.changed)
}

func (d *draft) publish() { d.changed.Publish(struct{}{}) }

// explain says why a plan cannot be drawn, or nothing if it can.
func explain(env *screen.Env, err error) string {
	var count *cup.CountError
	var repeat *cup.RepeatError
	switch {
	case err == nil:
		return ""
	case errors.As(err, &repeat):
		return env.Say("cup.repeated", words.With{"Name": words.Name(repeat.Name)})
	case !errors.As(err, &count):
		return err.Error()
	case count.Count < cup.Fewest:
		return env.Count("cup.too-few", cup.Fewest)
	case count.Most == cup.MostInLeague:
		return env.Count("cup.too-many-league", count.Count, words.With{"Most": strconv.Itoa(count.Most)})
	}
	return env.Count("cup.too-many", count.Count, words.With{"Most": strconv.Itoa(count.Most)})
}

func (d *draft) summary() (line, detail string) {
	env := d.env
	parts := []string{env.Say(d.game.Name + ".short"), env.Say("cup.form-" + string(d.plan.Form))}
	if d.plan.BestOf > 1 {
		parts = append(parts, env.Say("cup.best-of-3"))
	}
	detail = stakes.Line(env, d.plan.Stake)
	if detail == "" {
		detail = d.game.Fixtures.Summary(d.game.Fixtures.Options())
	}
	return strings.Join(parts, " · "), detail
}

// formSheet holds all of a plan but its entrants.
func (d *draft) formSheet(p *screen.Page) {
	env, plan, fixtures := d.env, &d.plan, d.game.Fixtures
	name := controls.NewEntry(plan.Name, env.Say("cup.name-example"), people.MaxName,
		func(typed string) { plan.Name = typed })
	games := controls.Choice(&d.game, d.games,
		func(g *catalog.Game) string { return env.Say(g.Name + ".short") }, env.Rebuild)
	rules := controls.Link(env.Say("cup.rules"), fixtures.Summary(fixtures.Options()), func() { env.Push(fixtures.Rules) })
	forms := controls.Choice(&plan.Form, []cup.Form{cup.KnockOut, cup.League},
		func(form cup.Form) string { return env.Say("cup.form-" + string(form)) }, env.Rebuild)
	lengths := controls.Choice(&plan.BestOf, []int{1, 3},
		func(games int) string { return env.Say("cup.best-of-" + strconv.Itoa(games)) }, func() {})
	third := controls.Toggle(env.Say("cup.third-place"), "", &plan.ThirdPlace, func() {})
	layout.SetVisible(third, plan.Form == cup.KnockOut)
	env.Info(p, env.Say("cup.title"),
		layout.Column(6, games, rules),
		layout.Column(6, forms, controls.Note(env.Say("cup.form-"+string(plan.Form)+"-detail")), lengths, third),
		stakes.Picker(env, &plan.Stake, func() {}),
		controls.Captioned(env.Say("cup.name"), env.Checked(name)))
}

func (d *draft) draw() {
	env, plan := d.env, d.plan
	if strings.TrimSpace(d.typed) != "" { // the list is to be seen before the draw
		d.addTyped()
		return
	}
	plan.Game, plan.Options = d.game.Name, d.game.Fixtures.Options()
	drawn, err := cup.Draw(plan, env.NewSeed(), env.Clock.Now())
	if err != nil {
		env.Tell(env.Say("cup.make-draw"), explain(env, err))
		return
	}
	env.People.Meet(people.Placed(drawn.Entrants)...)
	e := d.eventOf(d.shelf.Add(drawn))
	e.isUnveiling = true
	d.Rooms.ShowEvent(e.sheet.Now())
	env.Home()
	env.Push(e.drawScreen)
}

// isUntouched tells whether the entrants are still those that a tournament opens with.
func (d *draft) isUntouched() bool {
	return slices.EqualFunc(d.plan.Entrants, d.firstPlan().Entrants, func(ours, first people.Side) bool {
		return ours.Name == first.Name && len(ours.Members) == 0
	})
}
