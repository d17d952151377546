package frame

import (
	"slices"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
)

const headerHeight = 48

// framed puts a full screen under its header. The home screen has its own.
func (f *Frame) framed(page *built) fyne.CanvasObject {
	if page.depth == 0 {
		return page.Content
	}
	back := kit.NewIconButton(f.env.Say("app.back"), kit.IconBack, f.Pop).Styled(kit.Bare)
	header := kit.Row(0, back, kit.Grow(kit.Heading(page.Title, 18)))
	for _, action := range page.Actions {
		header.Add(action.Styled(kit.Bare))
	}
	header.Add(f.soundButton())
	header.Add(kit.NewIconButton(f.env.Say("app.menu"), kit.IconMenu, func() { f.showMenu(page.Page) }).Styled(kit.Bare))
	return kit.Arrange(func(size fyne.Size) {
		kit.Place(header, 2, 2, size.Width-4, kit.Touch)
		margin := min(2*kit.Margin, max(kit.Gap, min(size.Width, size.Height)/36))
		kit.Place(page.Content, margin, headerHeight, size.Width-2*margin, size.Height-headerHeight-margin)
	}, page.Content, header)
}

func (f *Frame) soundButton() *kit.Button {
	icon := func() kit.Icon {
		if f.env.Settings.Muted {
			return kit.IconMuted
		}
		return kit.IconSound
	}
	button := kit.NewIconButton(f.env.Say("app.sound"), icon(), nil).Styled(kit.Bare)
	button.OnTapped = func() {
		f.env.Settings.Muted = !f.env.Settings.Muted
		f.saveSettings()
		button.SetIcon(icon())
	}
	return button
}

func (f *Frame) showMenu(of *host.Page) {
	items := append(slices.Clip(of.Menu), f.settingsItem())
	f.Push(func(p *host.Page) {
		rows := kit.Column(6)
		for _, item := range items {
			rows.Add(kit.Link(item.Title, "", func() {
				f.Pop()
				item.Do()
			}))
		}
		p.Sheet, p.Title, p.Content = true, of.Title, rows
	})
}
