package together

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"madang/gamecore/room"
	"madang/gamecore/schedule"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

const noticeTime = 4 * time.Second

// banner is the line over a room's screens: that the room is out of reach, or what the owner did.
type banner struct {
	env    *screen.Env
	isLost screen.Value[bool]
	notice screen.Value[string]
	timer  schedule.Stop
}

func newBanner(env *screen.Env) banner {
	return banner{env: env, isLost: screen.NewValue(false), notice: screen.NewValue("")}
}

func (b *banner) setLost(lost bool) {
	if lost != b.isLost.Now() {
		b.isLost.Publish(lost)
	}
}

func (b *banner) announce(notice string) {
	b.notice.Publish(notice)
	b.timer.Cancel()
	b.timer = b.env.Clock.After(noticeTime, func() { b.notice.Publish("") })
}

// cover lays the banner over the top of a page's content. It takes no taps.
func (b *banner) cover(p *screen.Page) {
	colours, content := look.Colours(), p.Content
	line := controls.Heading("", 15).Centred().Within(2)
	line.MayCut, line.Colour = true, colours.Background
	strip := layout.Layers(&canvas.Rectangle{FillColor: colours.Ink, CornerRadius: look.Zoom(look.Gap)}, layout.Pad(look.Gap, 2, line))
	p.Content = layout.Arrange(func(size fyne.Size) {
		content.Resize(size)
		width := min(size.Width, look.Zoom(420))
		layout.Place(strip, (size.Width-width)/2, 0, width, look.Zoom(look.Enlarged(44)))
	}, content, strip)
	p.Bind(func() {
		text := b.notice.Now()
		if b.isLost.Now() {
			text = b.env.Say("together.lost")
		}
		line.SetText(text)
		layout.SetVisible(strip, text != "")
	}, b.isLost, b.notice)
}

// wordsFor says nothing of a kind that a later version added.
func (v *visit) wordsFor(notice room.Notice) string {
	about := words.With{"Name": words.Name(notice.Name)}
	if seat := notice.Seat; seat != nil && *seat >= 0 && *seat < len(v.view().Seats) {
		about["Name"] = v.sideName(*seat)
	}
	switch notice.Kind {
	case room.Undone, room.Rematched, room.Removed, room.Left, room.HandedOn, room.Opened:
		return v.env.Say("together.notice-"+string(notice.Kind), about)
	}
	return ""
}
