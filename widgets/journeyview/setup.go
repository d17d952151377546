package journeyview

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/paint"
)

func (g *game) SetUp(p *host.Page) {
	env, chosen := g.env, stageOf(g.live.Slot.Options())
	picture := kit.NewPicture(func(c paint.Canvas) { thumbnail(c, chosen.options()) })
	name, tip, best, pace := kit.Heading("", 16), kit.Note("").Within(3), kit.Heading("", 13), kit.Note("")
	tiles := make([]levelTile, len(shipped()))
	show := func() {
		for i, tile := range tiles {
			s := stage{i + 1, chosen.hardcore}
			tile.show(g.live.Bests.Of(s.kind()).Grade, s == chosen)
		}
		name.SetText(g.levelName(chosen))
		tip.SetText(g.levelTip(chosen))
		best.SetText(g.bestOf(chosen))
		pace.SetText(env.Say("journey.pace-" + difficulty(chosen.hardcore)))
		picture.Repaint()
	}
	slow := g.live.Slot.Options().Slow
	changed := func() {
		g.live.Slot.Remember(chosen.paced(slow))
		show()
		env.Relayout()
	}
	list := kit.Grid(4, 6)
	for i := range tiles {
		tiles[i] = newLevelTile(stage{level: i + 1}.number(), func() {
			chosen.level = i + 1
			changed()
		})
		list.Add(tiles[i].button)
	}
	show()

	const side = 92
	preview := kit.Row(kit.Margin, kit.Sized(side, side, picture), kit.Grow(kit.Middle(kit.Column(1, name, tip, best))))
	difficulties := kit.Choice(&chosen.hardcore, []bool{false, true}, g.difficultyName, changed)
	env.SetUpSheet(p, host.SetUp{
		Game: chosen.options().Game(), Replaces: g.Unfinished(), HowTo: g.howTo(),
		Rows:  []fyne.CanvasObject{list, preview, kit.Column(6, difficulties, pace), kit.Toggle(env.Say("journey.slow"), env.Say("journey.slow-detail"), &slow, changed)},
		Start: func() { g.start(chosen) },
	})
}

func (g *game) bestOf(s stage) string {
	if best := g.live.Bests.Of(s.kind()); best.Grade != "" {
		return g.result(best.Grade, best.Score)
	}
	return g.env.Say("journey.not-cleared")
}

// levelTile is a level's button: its number and its best grade.
type levelTile struct {
	button        *kit.Button
	number, grade *kit.Label
}

func newLevelTile(number string, tapped func()) levelTile {
	t := levelTile{number: kit.Heading(number, 17).Centred(), grade: kit.Heading("", 15).Centred()}
	t.button = kit.NewCardButton(number, kit.Pad(kit.Gap, 0, kit.Grid(2, 0, t.number, t.grade)), tapped)
	return t
}

func (t levelTile) show(grade string, chosen bool) {
	p := kit.Colours()
	ink, gradeInk := p.Ink, p.Good
	if chosen {
		ink, gradeInk = p.Background, p.Background
	}
	t.button.Styled(kit.ChosenIf(chosen))
	t.number.Set(t.number.Text(), ink)
	t.grade.Set(grade, gradeInk)
	kit.SetVisible(t.grade, grade != "")
}
