package stage

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
)

const statusHeight, headlineHeight = 60, 112

// Caption is what the banner says.
type Caption struct {
	Line, Note string
	// Mark, unless it is None, gives the line its colour.
	Mark tictactoe.Mark
	// IsTip makes the note stand out.
	IsTip bool
}

// banner is the status, in letters that can be read across a room where it is given the height.
type banner struct {
	*fyne.Container
	plain, headline *controls.Status
}

func newBanner() *banner {
	b := &banner{plain: controls.NewStatus(20, statusHeight), headline: controls.NewStatus(38, headlineHeight)}
	b.headline.SetNoteSize(18)
	b.Container = layout.Sized(0, look.Enlarged(statusHeight), layout.Arrange(func(size fyne.Size) {
		isHeadline := size.Height >= look.Zoom(look.Enlarged(headlineHeight))
		layout.SetVisible(b.headline.Box, isHeadline)
		layout.SetVisible(b.plain.Box, !isHeadline)
		b.headline.Box.Resize(size)
		b.plain.Box.Resize(size)
	}, b.plain.Box, b.headline.Box))
	return b
}

func (b *banner) update(said Caption) {
	ink := look.Colours().Ink
	if said.Mark != tictactoe.None {
		ink = look.Colours().Sides[said.Mark.Seat()]
	}
	for _, status := range []*controls.Status{b.plain, b.headline} {
		status.Tint(ink)
		status.Stress(said.IsTip)
		status.Set(said.Line, said.Note)
	}
}
