package journeyview

import (
	"strconv"

	"fyne.io/fyne/v2"

	"madang/gamecore/journey"
	"madang/widgets/internal/chart"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
)

func (g *game) SetUp(p *screen.Page) {
	env, chosen := g.env, g.chosen()
	picture := controls.NewPicture(func(c paint.Canvas) { thumbnail(c, course().Options(chosen, false)) })
	name, tip, best := controls.Heading("", 16), controls.Note("").Within(3), controls.Heading("", 13)
	pace, found := controls.Note(""), controls.Heading("", 14)
	tiles := make([]levelTile, len(course()))
	bar := chart.NewBar(func() []chart.Segment {
		part := float32(cleared(g.grades(chosen.Difficulty))) / float32(len(tiles))
		return []chart.Segment{{Colour: look.Colours().Glow, Part: part}}
	})
	show := func() {
		grades := g.grades(chosen.Difficulty)
		for i, tile := range tiles {
			tile.show(grades[i], i+1 == chosen.Level)
		}
		found.SetText(g.starsFound(grades))
		bar.Repaint()
		name.SetText(g.levelName(chosen))
		tip.SetText(g.levelTip(chosen))
		best.SetText(g.bestLine(chosen))
		pace.SetText(env.Say("journey.pace-" + chosen.Difficulty.String()))
		picture.Repaint()
	}
	slow := g.run.Slot.Options().Slow
	changed := func() {
		g.run.Slot.Remember(course().Options(chosen, slow))
		show()
		env.Relayout()
	}
	list := layout.Grid(6, 3)
	for i := range tiles {
		tiles[i] = newLevelTile(strconv.Itoa(i+1), func() {
			chosen.Level = i + 1
			changed()
		})
		list.Add(tiles[i].button)
	}
	show()

	const side = 92
	about := layout.Middle(layout.Column(1, name, tip, best))
	preview := layout.Row(look.Margin, layout.Sized(side, side, picture), layout.Grow(about))
	progress := layout.Row(look.Margin, found, layout.Grow(layout.Middle(layout.Sized(0, 8, bar))))
	difficulties := controls.Choice(&chosen.Difficulty, journey.Difficulties(), g.difficultyName, changed)
	slower := controls.Toggle(env.Say("journey.slow"), env.Say("journey.slow-detail"), &slow, changed)
	env.SetUpSheet(p, screen.SetUp{
		Game: journey.Options{}.Game(), Progress: g, HowTo: g.howTo(),
		Rows: []fyne.CanvasObject{
			layout.Column(6, progress, list), preview, layout.Column(6, difficulties, pace), slower,
		},
		Start: func() { g.run.Start(g.choose(chosen)) },
	})
}

func (g *game) bestLine(s journey.Stage) string {
	if best := g.bestOf(s); best.Grade != "" {
		return g.result(best.Grade, best.Score)
	}
	return g.env.Say("journey.not-cleared")
}

// levelTile is a level's button: its number and its best grade.
type levelTile struct {
	button        *controls.Button
	number, grade *controls.Label
}

func newLevelTile(number string, tapped func()) levelTile {
	t := levelTile{number: controls.Heading(number, 16).Centred(), grade: controls.Heading("", 13).Centred()}
	t.button = controls.NewCardButton(number, layout.Middle(layout.Column(0, t.number, t.grade)), tapped)
	return t
}

func (t levelTile) show(grade string, chosen bool) {
	p := look.Colours()
	ink, gradeInk := p.Ink, p.Good
	if chosen {
		ink, gradeInk = p.Background, p.Background
	}
	t.button.Styled(controls.ChosenIf(chosen))
	t.number.Set(t.number.Text(), ink)
	t.grade.Set(grade, gradeInk)
	layout.SetVisible(t.grade, grade != "")
}
