package yutnoriview

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/paint"
)

// mat shows the sticks, the last throw's name, and the bank as chips.
type mat struct {
	widget.BaseWidget
	kit.Tap
	env      *host.Env
	lying    [4]stick
	progress float32

	face         *canvas.Rectangle
	sticks       *kit.Picture
	name, detail *kit.Label
	chips        [yutnori.Nak]*kit.Button
	bank         *fyne.Container
	content      *fyne.Container
	tumbling     bool
}

func newMat(env *host.Env, tapped func(), chipTapped func(yutnori.Throw)) *mat {
	m := &mat{env: env, name: kit.Heading("", 30).Centred(), detail: kit.Body("").Centred().Within(2), bank: kit.Grid(int(yutnori.Nak), 3)}
	m.OnTap = func(fyne.Position) { tapped() }
	m.face = &canvas.Rectangle{FillColor: kit.Colours().Mat, StrokeColor: kit.Colours().Glow, CornerRadius: kit.Radius}
	m.sticks = kit.NewDrawing(func(c paint.Canvas, size fyne.Size) { drawSticks(c, size, m.lying, m.progress) })
	m.detail.TextSize = 14
	for throw := range yutnori.Nak {
		m.chips[throw] = kit.NewButton("", func() { chipTapped(throw) })
		m.bank.Add(m.chips[throw])
	}
	m.content = kit.Arrange(m.layout, m.face, m.sticks, m.name, m.detail, m.bank)
	m.ExtendBaseWidget(m)
	return m
}

func (m *mat) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(m.content) }

func (m *mat) show(s *snapshot) {
	if lying := lay(s.sticks, s.fall); lying != m.lying || s.tumbling != m.tumbling {
		m.lying, m.tumbling = lying, s.tumbling
		m.showProgress(0)
		m.sticks.Repaint()
	}
	name, detail := "", ""
	fresh := s.state.Bank != yutnori.Bank{} || s.passed != nil || s.fall == s.moves-1
	switch {
	case s.tumbling:
	case s.sticks != noThrow && fresh:
		name, detail = throwName(m.env, s.sticks), m.env.Say("yutnori.steps-"+s.sticks.String())
	case s.awaits(yutnori.Throwing):
		detail = m.env.Say("yutnori.tap-to-throw")
	}
	m.name.SetText(name)
	m.detail.SetText(detail)
	m.face.StrokeWidth = 0
	if s.awaits(yutnori.Throwing) {
		m.face.StrokeWidth = 3
	}
	m.bank.Hide()
	for throw, chip := range m.chips {
		throw := yutnori.Throw(throw)
		count, text := int(s.state.Bank[throw]), m.env.Say("yutnori.chip-"+throw.String())
		if count > 1 {
			text += " ×" + strconv.Itoa(count)
		}
		chip.Become(text, kit.ChosenIf(s.chip == throw), chip.OnTapped)
		if kit.SetVisible(chip, count > 0); count > 0 {
			m.bank.Show()
		}
	}
	kit.Relayout(m.content)
}

func (m *mat) showProgress(progress float64) {
	if m.progress = 1; m.tumbling {
		m.progress = float32(progress)
		m.sticks.Repaint()
	}
}

// layout gives the sticks the left half, less what a full bank needs.
func (m *mat) layout(size fyne.Size) {
	const inset, widestChip = 6, 68
	m.face.Resize(size)
	var chips float32
	for _, chip := range m.chips {
		if chip.Visible() {
			chips++
		}
	}
	width := max(size.Width*0.52, chips*(kit.Touch+3)) - inset
	left := size.Width - width - inset
	kit.Place(m.sticks, 0, 0, left, size.Height)

	var bankHeight float32
	if chips > 0 {
		bankHeight = kit.Touch + 2
	}
	name, detail := kit.HeightFor(m.name, width), kit.HeightFor(m.detail, width)
	if m.name.Text() == "" {
		name = 0
	}
	text := min(name+detail, size.Height-bankHeight-inset)
	top := (size.Height - text - bankHeight) / 2
	if text < name+detail && name > 0 { // side by side, where there is no room for two lines
		kit.Place(m.name, left, top, width*0.44, text)
		kit.Place(m.detail, left+width*0.44, top, width*0.56, text)
	} else {
		kit.Place(m.name, left, top, width, name)
		kit.Place(m.detail, left, top+name, width, text-name)
	}
	bankWidth := min(width+3, chips*widestChip)
	kit.Place(m.bank, left+(width-bankWidth)/2, top+text, bankWidth, kit.Touch)
}
