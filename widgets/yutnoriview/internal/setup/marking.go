package setup

import (
	"errors"
	"strings"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/gamecore/yutnori/setup"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/board"
	"madang/widgets/yutnoriview/internal/text"
)

// These are the sheets on which a family marks its own board.

var refusalKeys = map[error]string{
	yutnori.ErrMarkOnHome: "yutnori.refused-home", yutnori.ErrJumpTarget: "yutnori.refused-jump",
	yutnori.ErrNoWayHome: "yutnori.refused-no-way", yutnori.ErrTwoMarks: "yutnori.refused-festival",
}

func (s *Sheets) ownBoard(p *screen.Page) {
	options, _ := s.draft()
	plan := board.NewPlan(s.env, options, board.RingAt(guide.NoStation), s.tapStation)
	s.env.Info(p, s.env.Say("yutnori.own-board"), controls.Captioned(s.env.Say("yutnori.own-board-detail"), plan))
}

func (s *Sheets) refuseBoard(err error) {
	message := err.Error()
	for cause, key := range refusalKeys {
		if errors.Is(err, cause) {
			message = s.env.Say(key)
		}
	}
	s.env.Tell(s.env.Say("yutnori.own-board"), message)
}

// mark closes the top sheet and remembers a mark with its missions, or says why the board cannot have it.
func (s *Sheets) mark(station yutnori.Station, mark yutnori.Mark, missions ...yutnori.Mission) {
	options, remember := s.draft()
	marked, err := setup.MarkByHand(s.env.Store, *options, station, mark, missions...)
	if err != nil {
		s.refuseBoard(err)
		return
	}
	*options = marked
	remember()
	s.env.Pop()
}

func (s *Sheets) tapStation(station yutnori.Station) {
	if station == yutnori.Home {
		s.refuseBoard(yutnori.ErrMarkOnHome)
		return
	}
	s.env.Push(func(p *screen.Page) { s.chooseMark(p, station) })
}

func (s *Sheets) chooseMark(p *screen.Page, station yutnori.Station) {
	env, rows := s.env, layout.Column(6)
	offer := func(mark yutnori.Effect, do func()) {
		key := "yutnori.mark-" + string(mark)
		rows.Add(controls.BadgedLink(art.MarkFigures[mark], env.Say(key+".title"), env.Say(key+".detail"), do))
	}
	goOn := func(next func(*screen.Page, yutnori.Station)) func() {
		return func() {
			env.Pop()
			env.Push(func(p *screen.Page) { next(p, station) })
		}
	}
	offer(yutnori.OnPit, func() { s.mark(station, yutnori.Mark{Kind: yutnori.Pit}) })
	offer(yutnori.OnTwin, func() { s.mark(station, yutnori.Mark{Kind: yutnori.Twin}) })
	offer(yutnori.OnJump, goOn(s.chooseTarget))
	had := s.remembered().Rules.MarkAt(station)
	offer(yutnori.OnMission, goOn(func(p *screen.Page, station yutnori.Station) { s.chooseMission(p, station, had) }))
	if s.remembered().MarkAt(station) != "" {
		rows.Add(controls.NewButton(env.Say("yutnori.unmark"), func() { s.mark(station, yutnori.Mark{}) }))
	}
	p.Sheet, p.Title, p.Content = true, env.Say("yutnori.mark-station"), rows
}

func (s *Sheets) chooseTarget(p *screen.Page, station yutnori.Station) {
	options, _ := s.draft()
	p.Sheet, p.Title = true, s.env.Say("yutnori.jump-where")
	p.Content = board.NewPlan(s.env, options, board.RingAt(station), func(target yutnori.Station) {
		s.mark(station, yutnori.Mark{Kind: yutnori.Jump, To: target})
	})
}

// chooseMission gives the station back the mark that it had, while no mission is typed.
func (s *Sheets) chooseMission(p *screen.Page, station yutnori.Station, had yutnori.Mark) {
	env := s.env
	own, _ := s.remembered().MissionAt(station)
	// What is typed is kept at once, however the sheet is left.
	keep := func(typed string) {
		var missions []yutnori.Mission
		mark := had
		if strings.TrimSpace(typed) != "" {
			mark = yutnori.Mark{}
			missions = []yutnori.Mission{{At: station, Text: typed}}
		}
		options, remember := s.draft()
		if marked, err := setup.Mark(*options, station, mark, missions...); err == nil {
			*options = marked
			remember()
		}
	}
	entry := controls.NewEntry(own.Text, env.Count("yutnori.mission-own", yutnori.MaxMission), yutnori.MaxMission, keep)
	ready := controls.Captioned(env.Say("yutnori.missions-ready"))
	for _, key := range text.ReadyMissions {
		chosen := yutnori.Mission{At: station, Ready: key}
		button := controls.NewButton(text.MissionText(env, chosen), func() { s.mark(station, yutnori.Mark{}, chosen) })
		ready.Add(button.Styled(controls.ChosenIf(own == chosen)))
	}
	env.Info(p, env.Say("yutnori.mark-mission.title"), env.Checked(entry), ready)
}
