package window

import (
	"slices"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/screen"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

const headerHeight = 48

// underHeader puts a full screen under its header. The home screen has its own.
func (w *Window) underHeader(page *built) fyne.CanvasObject {
	if page.depth == 0 {
		return page.Content
	}
	back := controls.NewIconButton(w.env.Say("app.back"), look.IconBack, w.Pop).Styled(controls.Bare)
	title, sound := w.titleOrOffer(page), w.soundButton()
	header := layout.Row(0, back, layout.Grow(title))
	if page.Notice != nil {
		header.Objects[1] = layout.Grow(title, noticeOver(page, header, title, sound))
	}
	for _, action := range page.Actions {
		header.Add(action.Styled(controls.Bare))
	}
	header.Add(sound)
	header.Add(controls.NewIconButton(w.env.Say("app.menu"), look.IconMenu,
		func() { w.showMenu(page) }).Styled(controls.Bare))
	return layout.Arrange(func(size fyne.Size) {
		top := look.Zoom(headerHeight)
		layout.Place(header, 2, 2, size.Width-4, look.Zoom(look.Touch))
		margin := min(2*look.Margin, max(look.Gap, min(size.Width, size.Height)/36))
		layout.Place(page.Content, margin, top, size.Width-2*margin, size.Height-top-margin)
	}, page.Content, header)
}

// noticeOver returns a page's notice, for which some parts of the header make room.
func noticeOver(page *built, header *fyne.Container, parts ...fyne.CanvasObject) fyne.CanvasObject {
	colours, line := look.Colours(), controls.Heading("", 14).Centred().Within(2)
	line.MayCut, line.Colour = true, colours.Background
	strip := layout.Layers(&canvas.Rectangle{FillColor: colours.Ink, CornerRadius: look.Zoom(look.Gap)},
		layout.Pad(6, 2, line))
	button := controls.NewButton("", nil).MayCut()
	screen.Bind(page.Page, *page.Notice, func(notice screen.MenuItem) {
		line.SetText(notice.Title)
		button.Become(notice.Title, controls.Main, notice.Do)
		layout.SetVisible(strip, notice.Title != "" && notice.Do == nil)
		layout.SetVisible(button, notice.Do != nil)
		for _, part := range parts {
			layout.SetVisible(part, notice.Title == "")
		}
		layout.Relayout(header)
	})
	return layout.Layers(strip, button)
}

func (w *Window) soundButton() *controls.Button {
	icon := func() look.Icon {
		if w.env.Settings.Muted {
			return look.IconMuted
		}
		return look.IconSound
	}
	button := controls.NewIconButton(w.env.Say("app.sound"), icon(), nil).Styled(controls.Bare)
	button.OnTapped = func() {
		muted := !w.env.Settings.Muted
		w.changeSettings(func(s *screen.Settings) { s.Muted = muted })
		button.SetIcon(icon())
	}
	return button
}

func (w *Window) showMenu(of *built) {
	items := slices.Clone(of.Menu)
	if of.game != nil && of.game.Keeper().HasKept() {
		bringBack := func() { w.BringBack(of.game.Name) }
		items = append(items, screen.MenuItem{Title: w.env.Say("app.bring-back"), Do: bringBack})
	}
	items = append(items, w.fullScreenItems()...)
	items = append(items, w.settingsItem())
	w.Push(func(p *screen.Page) {
		rows := layout.Column(6)
		for _, item := range items {
			rows.Add(controls.Link(item.Title, "", func() {
				w.Pop()
				item.Do()
			}))
		}
		p.AsSheet(of.Title, rows)
	})
}
