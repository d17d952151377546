package yutnoriview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
)

// mat shows the sticks, the last throw's name, and the bank as chips.
type mat struct {
	widget.BaseWidget
	controls.Described
	tapped   func()
	env      *screen.Env
	lying    [4]stick
	progress float32

	back         *canvas.Rectangle
	sticks       *controls.Picture
	name, detail *controls.Label
	chips        [yutnori.Nak]*controls.Button
	bank         *fyne.Container
	content      *fyne.Container
	tumbling     bool
}

func newMat(env *screen.Env, tapped func(), chipTapped func(yutnori.Throw)) *mat {
	m := &mat{env: env, name: controls.Heading("", 30).Centred(), detail: controls.Body("").Centred().Within(2), bank: layout.Grid(int(yutnori.Nak), 3)}
	m.Described, m.tapped = controls.Described{Label: env.Say("yutnori.tap-to-throw"), Pressable: true}, tapped
	m.back = &canvas.Rectangle{FillColor: look.Colours().Mat, StrokeColor: look.Colours().Glow, CornerRadius: look.Radius}
	m.sticks = controls.NewDrawing(func(c paint.Canvas, size fyne.Size) { drawSticks(c, size, m.lying, m.progress) })
	m.detail.TextSize = 14
	for throw := range yutnori.Nak {
		m.chips[throw] = controls.NewButton("", func() { chipTapped(throw) })
		m.bank.Add(m.chips[throw])
	}
	m.content = layout.Arrange(m.arrange, m.back, m.sticks, m.name, m.detail, m.bank)
	m.ExtendBaseWidget(m)
	return m
}

func (m *mat) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(m.content) }

func (m *mat) show(s picture) {
	tumbling := s.toss != nil
	lying := lay(s.thrown, s.recap.LastThrow)
	if tumbling {
		lying = lay(s.toss.Throw, s.toss.Number)
	}
	if lying != m.lying || tumbling != m.tumbling {
		m.lying, m.tumbling = lying, tumbling
		m.showProgress(0)
		m.sticks.Repaint()
	}
	name, detail := "", ""
	// A throw is named while it is unspent, or was the last thing to happen.
	named := s.thrown != noThrow && (s.recap.LastThrow == s.moves-1 || s.thrown < yutnori.Nak && s.state.Bank[s.thrown] > 0)
	var alone yutnori.Bank // a chip would only repeat the name
	if named && !tumbling && s.thrown < yutnori.Nak && s.state.Phase == yutnori.Moving {
		alone[s.thrown] = 1
	}
	switch {
	case tumbling:
	case named:
		name, detail = throwName(m.env, s.thrown), m.env.Say("yutnori.steps-"+s.thrown.String())
	case s.awaits(yutnori.Throwing):
		detail = m.env.Say("yutnori.tap-to-throw")
	}
	m.name.SetText(name)
	m.detail.SetText(detail)
	m.back.StrokeWidth = 0
	if s.awaits(yutnori.Throwing) {
		m.back.StrokeWidth = 3
	}
	m.bank.Hide()
	for throw, chip := range m.chips {
		throw := yutnori.Throw(throw)
		count, text := int(s.state.Bank[throw]), throwName(m.env, throw)
		if throw == yutnori.BackDo {
			text = m.env.Say("yutnori.backdo-chip")
		}
		chip.Become(times(text, count), controls.ChosenIf(s.chip == throw), chip.OnTapped)
		if layout.SetVisible(chip, count > 0 && s.state.Bank != alone); chip.Visible() {
			m.bank.Show()
		}
	}
	layout.Relayout(m.content)
}

func (m *mat) showProgress(progress float64) {
	if m.progress = 1; m.tumbling {
		m.progress = float32(progress)
		m.sticks.Repaint()
	}
}

// arrange puts the sticks over the words on a tall mat, and beside them on a low one.
func (m *mat) arrange(size fyne.Size) {
	const inset, chipWidth, textWidth, sticksWidth, wordsHeight = 6, 54, 92, 84, 112
	m.back.Resize(size)
	var chips float32
	for _, chip := range m.chips {
		if chip.Visible() {
			chips++
		}
	}
	bank := fyne.NewSize(min(chips*chipWidth, size.Width-2*inset), min(chips, 1)*look.Touch)
	left, middle := size.Width/2, size.Height/2
	switch {
	case size.Height >= 2*wordsHeight:
		m.placeSticks(size.Width, size.Height-wordsHeight)
		m.stack(inset, size.Width-2*inset, size.Height-wordsHeight/2-2*inset, bank)
		return
	case size.Height >= wordsHeight+2*inset || chips == 0:
		left = min(left, size.Width-inset-bank.Width)
		m.stack(left, size.Width-left-inset, middle, bank)
	default: // the chips go beside the throw's name, or in its place if they are many
		right := size.Width - inset - bank.Width
		if left = min(left, right-textWidth); left < sticksWidth {
			left = right
		}
		m.stack(left, right-left, middle, fyne.Size{})
		layout.Place(m.bank, right, middle-bank.Height/2, bank.Width, bank.Height)
	}
	m.placeSticks(left, size.Height)
}

// placeSticks gives them no more of their room than they use, as they are painted on every frame.
func (m *mat) placeSticks(width, height float32) {
	length := stickLength(fyne.NewSize(width, height))
	used := fyne.NewSize(min(width, length*1.8), min(height, length*1.4))
	layout.Place(m.sticks, (width-used.Width)/2, (height-used.Height)/2, used.Width, used.Height)
}

// stack centres the name, the detail and the chips, one under the other, in a column.
func (m *mat) stack(left, width, middle float32, bank fyne.Size) {
	layout.SetVisible(m.name, width > 0)
	layout.SetVisible(m.detail, width > 0)
	if width <= 0 {
		return
	}
	name, detail := float32(0), layout.HeightFor(m.detail, width)+look.Gap
	if m.name.Text() != "" {
		name = m.name.MinSize().Height
	}
	top := middle - (name+detail+bank.Height)/2
	layout.Place(m.name, left, top, width, name)
	layout.Place(m.detail, left, top+name, width, detail)
	if !bank.IsZero() {
		layout.Place(m.bank, left+(width-bank.Width)/2, top+name+detail, bank.Width, bank.Height)
	}
}

func (m *mat) Tapped(*fyne.PointEvent) { m.tapped() }

func (m *mat) Children() []fyne.CanvasObject { return []fyne.CanvasObject{m.content} }
