package together

import (
	"image/color"

	"madang/gamecore/room/client"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
)

// show opens the room where it stands: in its lobby, or at its game.
func (v *visit) show() {
	if v.view().Lobby {
		v.Stage.ShowRoom(func() {}, v.overDraw(v.lobby)...)
	} else {
		v.Stage.ShowRoom(v.match.takeTable, v.overDraw(v.board)...)
	}
}

// board is the game's own screen, with the room's news in its header and the cheers over it.
func (v *visit) board(p *screen.Page) {
	v.game.play(p)
	p.Notice = &v.banner.line
	p.Content = v.underCheers(p, p.Content)
	v.asFixture(p)
	if v.ticket.Guest.Person != 0 {
		p.Actions = append(p.Actions, controls.NewIconButton(v.env.Say("together.cheer"), iconCheer, v.offerCheers))
		return
	}
	p.Actions = append(p.Actions, controls.NewIconButton(v.env.Say("together.lobby"), iconPeople, v.ShowLobby))
}

// take does what a prompt offers. Whoever acts for a guest has their side until the turn passes.
func (v *visit) take(prompt client.Prompt) {
	if view := v.view(); prompt.Kind == client.ThrowFor {
		v.actingFor = *view.Turn
		v.hear(view)
	}
	v.order(prompt.Orders...)
}

func iconPeople(c paint.Canvas, ink color.Color) {
	for _, x := range []float32{.28, .72} {
		c.Circle(paint.Pt(x, .33), .14, ink)
		c.Box(paint.Pt(x-.2, .53), .4, .29, .12, ink)
	}
}
