package stage

import (
	"fyne.io/fyne/v2"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/text"
)

// hintPanel takes the tray's place with the coach's sentence or its ranking, and the button between the two.
type hintPanel struct {
	*fyne.Container
	env     *screen.Env
	speech  *Speech
	ranking *RankingPanel
	numbers *controls.Button
	toggle  func()
	isPlain bool
}

func newHintPanel(env *screen.Env, options yutnori.Options, in Input) *hintPanel {
	h := &hintPanel{
		env: env, speech: newSpeech(), ranking: NewRankingPanel(env, options, in.PointAt),
		numbers: controls.NewButton("", nil), toggle: in.ToggleNumbers,
	}
	layout.SetVisible(h.numbers, h.toggle != nil)
	h.Container = layout.Arrange(h.arrange, h.speech.Container, h.ranking.Container, h.numbers)
	return h
}

func (h *hintPanel) update(c guide.Choice) {
	layout.SetVisible(h.Container, c.IsHinted())
	h.isPlain = c.Advised
	h.ranking.Update(c.Hint, c.Cursor)
	if c.Advised {
		h.speech.Say(text.Advice(h.env, c.Reason))
	}
	h.numbers.Become(text.NumbersTitle(h.env, !c.Advised), controls.Plain, h.toggle)
}

// arrange puts the button under the rest if that leaves enough height, and otherwise beside it.
func (h *hintPanel) arrange(size fyne.Size) {
	layout.SetVisible(h.speech.Container, h.isPlain && size.Width >= look.Zoom(narrow))
	gap, height, width := look.Zoom(chipGap), look.Zoom(look.Touch), look.Zoom(look.Enlarged(84))
	switch {
	case !h.numbers.Visible():
	case size.Height-height-gap >= look.Zoom(look.Enlarged(72)) || size.Width < look.Zoom(narrow):
		size.Height -= height + gap
		width = min(size.Width, 2*width)
		layout.Place(h.numbers, size.Width-width, size.Height+gap, width, height)
	default:
		if !h.isPlain { // the ranking has more use for the room
			width = look.Zoom(look.Enlarged(64))
		}
		size.Width -= width + gap
		layout.Place(h.numbers, size.Width+gap, 0, width, size.Height)
	}
	spoken := min(size.Height, look.Zoom(look.Enlarged(130)))
	layout.Place(h.speech.Container, 0, size.Height-spoken, size.Width, spoken)
	h.ranking.Resize(size)
}
