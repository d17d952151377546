package together

import (
	"image/color"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/quirks"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// riseTime is how long a cheer takes to rise over the board.
const riseTime = 2200 * time.Millisecond

// cheers rise over a board, and take no taps.
type cheers struct {
	*visit
	sky *fyne.Container
	// last is the latest that has been shown.
	last    int64
	rising  []*clock.Tween
	isOnTop bool
}

func (v *visit) underCheers(p *screen.Page, content fyne.CanvasObject) fyne.CanvasObject {
	c := &cheers{visit: v, sky: &fyne.Container{}}
	enter, leave := p.Enter, p.Leave
	p.Enter = func() {
		c.isOnTop = true
		enter()
	}
	p.Leave = func() {
		c.isOnTop = false
		c.clear()
		leave()
	}
	screen.Bind(p, v.heard, c.hear)
	return layout.Layers(content, c.sky)
}

func (c *cheers) hear(view room.View) {
	isChoosing := view.Suggested != "" && (c.ticket.Plays(view, *view.Turn) || *view.Turn == c.actingFor)
	if isChoosing {
		c.clear()
	}
	for _, cheer := range view.Cheers {
		sender, _ := view.Find(cheer.Person)
		switch {
		case cheer.ID <= c.last || !c.isOnTop || !slices.Contains(room.Cheers(), cheer.Cheer):
		case isChoosing || !c.env.Settings.Motion: // the header covers nothing, and does not move
			c.banner.announce(words.Name(sender.Name) + ": " + c.env.Say("together.cheer-"+cheer.Cheer))
		default:
			c.raise(cheer, sender.Member().Face)
		}
		c.last = max(c.last, cheer.ID)
	}
}

func (c *cheers) raise(cheer room.Cheer, face people.Face) {
	const lanes = 7
	line := layout.Row(4, layout.Sized(40, 40, controls.NewPicture(cast.Face(face))),
		layout.Grow(layout.Middle(controls.Heading(c.env.Say("together.cheer-"+cheer.Cheer), 16))))
	bubble := layout.Layers(controls.CardBack(), layout.Pad(6, 2, line))
	size := fyne.NewSize(look.Zoom(148), look.Zoom(46))
	bubble.Resize(size)
	c.sky.Add(bubble)
	lane, tween := float32(cheer.Person*3%lanes)/(lanes-1), &clock.Tween{}
	c.rising = append(c.rising, tween)
	tween.Start(c.env.Clock, riseTime, func(progress float64) {
		space := c.sky.Size().Subtract(size)
		bubble.Move(fyne.NewPos(lane*space.Width, .6*space.Height*float32(1-progress)))
		quirks.Repaint(c.sky)
	}, func() {
		c.rising = slices.DeleteFunc(c.rising, func(other *clock.Tween) bool { return other == tween })
		c.sky.Remove(bubble)
		quirks.Repaint(c.sky)
	})
}

func (c *cheers) clear() {
	for len(c.rising) > 0 {
		c.rising[0].Hurry()
	}
}

func (v *visit) offerCheers() {
	env := v.env
	if v.view().NoCheers {
		env.Tell(env.Say("together.cheer"), env.Say("together.no-cheers"))
		return
	}
	env.Push(func(p *screen.Page) {
		buttons := layout.Grid(2, look.Gap)
		for _, kind := range room.Cheers() {
			buttons.Add(controls.NewButton(env.Say("together.cheer-"+kind), func() {
				env.Pop()
				v.send(v.ticket.Guest.Token, client.Cheer(kind))
			}))
		}
		p.AsSheet(env.Say("together.cheer"), buttons)
	})
}

func iconCheer(c paint.Canvas, ink color.Color) {
	c.Box(paint.Pt(.1, .16), .8, .52, .2, ink)
	c.Polygon(ink, paint.Pt(.28, .6), paint.Pt(.54, .6), paint.Pt(.26, .9))
}
