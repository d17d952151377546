package teams

import (
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
)

// Rules is what will be played, in a set-up.
type Rules struct {
	// Summary returns the footer's two lines, of which the second may be empty.
	Summary func() (line, detail string)
	// Sheet changes them.
	Sheet screen.Screen
}

// ShowSetUp makes a page the team screen of a new game round this screen. It has no use for the set-up's rows.
func ShowSetUp(env *screen.Env, p *screen.Page, config Config, s screen.SetUp, rules Rules) {
	line, detail := rules.Summary()
	p.Confirm = func() { env.Replace(s.Game, s.Start) }
	start := controls.NewButton(env.Say("app.start"), p.Confirm)
	config.Footer = layout.Column(4, env.ReplaceWarning(s.Progress),
		Footer(env, line, detail, func() { env.Push(rules.Sheet) }, start))
	Show(env, p, config)
	p.Menu = []screen.MenuItem{s.HowTo}
	if s.Progress.Keeper().HasKept() {
		p.Menu = append(p.Menu, screen.MenuItem{Title: env.Say("app.bring-back"), Do: func() { env.BringBack(s.Game) }})
	}
	p.Enter = func() { // a full screen is kept while a sheet covers it
		if nowLine, nowDetail := rules.Summary(); nowLine != line || nowDetail != detail {
			env.Rebuild()
		}
	}
}
