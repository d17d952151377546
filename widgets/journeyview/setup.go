package journeyview

import (
	"image/color"

	"fyne.io/fyne/v2"

	"madang/gamecore/journey"
	"madang/gamecore/live"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
)

// chooser is the screen of the levels: the sky, and beside or under it the chosen level and how to play it.
type chooser struct {
	*game
	stage journey.Stage
	slow  bool

	sky                          *sky
	scroll                       *controls.Scroll
	preview                      *controls.Picture
	lit, title, hint, best, gait *controls.Label
	panel                        *fyne.Container
}

func (g *game) SetUp(p *screen.Page) {
	env := g.env
	c := &chooser{
		game: g, stage: g.chosen(), slow: g.isSlow(),
		lit: controls.Note("").Centred().Within(1), title: controls.Heading("", 17), best: controls.Note("").Within(1),
		hint: controls.Note("").Within(2), gait: controls.Note("").Within(2),
	}
	c.sky = g.newSky(func(level int) {
		c.stage.Level = level
		c.changed()
	})
	c.scroll = controls.NewScroll(layout.Middle(c.sky.box))
	c.preview = controls.NewPicture(func(canvas paint.Canvas) { thumbnail(canvas, atlas().Options(c.stage, false)) })
	start := func() { env.Replace(name, func() { g.run.Start(g.choose(c.stage)) }) }
	c.panel = layout.Column(4,
		layout.Column(0, c.title, c.best), c.hint,
		controls.Choice(&c.stage.Difficulty, journey.Difficulties(), g.difficultyName, c.changed), c.gait,
		env.ReplaceWarning(g),
		layout.Grid(2, 6, controls.Toggle(env.Say("journey.slow"), "", &c.slow, c.changed),
			controls.NewButton(env.Say("app.start"), start).Styled(controls.Main)))
	c.show()

	p.Title, p.Night = env.Say("journey.title"), true
	p.Content = layout.Arrange(c.arrange, c.lit, c.scroll, c.preview, c.panel)
	p.Confirm, p.Enter = start, c.revealChosen
	howTo := g.howTo()
	p.Actions = []*controls.Button{controls.NewIconButton(howTo.Title, drawQuestionMark, howTo.Do)}
	if g.Keeper().HasKept() {
		p.Menu = append(p.Menu, g.item("app.bring-back", func() { env.BringBack(name) }))
	}
}

// changed also makes a game that has not begun the one that was chosen.
func (c *chooser) changed() {
	options := atlas().Options(c.stage, c.slow)
	c.run.Slot.Remember(options)
	if c.run.Game() != nil && c.run.Now().Phase == live.Waiting {
		c.run.StartNext(options)
	}
	c.show()
	c.env.Relayout()
}

func (c *chooser) show() {
	grades := c.grades(c.stage.Difficulty)
	c.sky.show(grades, c.stage.Level)
	c.lit.SetText(c.starsLit(grades))
	c.title.SetText(c.levelName(c.stage))
	c.hint.SetText(c.tip(atlas().Options(c.stage, false)))
	c.gait.SetText(c.env.Say("journey.pace-" + c.stage.Difficulty.String()))
	c.best.SetText(c.env.Say("journey.not-cleared"))
	if best := c.bestOf(c.stage); best.Grade != "" {
		c.best.SetText(c.result(best.Grade, best.Score))
	}
	c.preview.Repaint()
}

func (c *chooser) revealChosen() {
	button := c.sky.buttons[c.stage.Level-1]
	if at, found := layout.Locate(c.sky.box, button); found && c.scroll.Offset() == 0 {
		c.scroll.By(at.Y + button.Size().Height - .7*c.scroll.Size().Height)
	}
}

// arrange leaves out the notes and the preview before the sky gets small.
func (c *chooser) arrange(size fyne.Size) {
	const narrowestPanel, widestPanel, smallestPreview = 240, 300, 70
	gap, count := look.Zoom(look.Gap), c.lit.MinSize().Height
	isWide := size.Width >= look.Zoom(skyWidth+narrowestPanel)+gap && size.Width > size.Height
	width, room := min(size.Width, look.Zoom(420)), .36*size.Height
	if isWide {
		width, room = min(look.Zoom(widestPanel), size.Width-look.Zoom(skyWidth)-gap), size.Height
	}
	c.hint.Show()
	c.gait.Show()
	for _, note := range []fyne.CanvasObject{c.hint, c.gait} {
		layout.SetVisible(note, layout.HeightFor(c.panel, width) <= room)
	}
	height := layout.HeightFor(c.panel, width)
	side := min(width, size.Height-height-gap)
	layout.SetVisible(c.preview, isWide && side >= look.Zoom(smallestPreview))
	sky := fyne.NewSize(size.Width, size.Height-height-gap)
	if isWide {
		sky = fyne.NewSize(size.Width-width-gap, size.Height)
		layout.Place(c.preview, size.Width-width, (size.Height-height-gap-side)/2, width, side)
		layout.Place(c.panel, size.Width-width, size.Height-height, width, height)
	} else {
		layout.Place(c.panel, (size.Width-width)/2, size.Height-height, width, height)
	}
	layout.Relayout(c.panel)
	layout.Place(c.lit, 0, 0, sky.Width, count)
	layout.Place(c.scroll, 0, count, sky.Width, sky.Height-count)
}

func drawQuestionMark(c paint.Canvas, ink color.Color) {
	c.Ring(middle, .44, .08, ink)
	c.Write(paint.Spell("?"), middle, .62, ink)
}
