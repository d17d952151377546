package yutnoriview

import (
	"cmp"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/yutnoriview/internal/art"
)

// resultCard takes the tray's place at the end, and names the winner and its members in its colour.
type resultCard struct {
	*fyne.Container
	names         namer
	back          *plate
	medal         *controls.Picture
	line, members *controls.Label
	places        []uint8
	// figure, unless nil, stands in for the places.
	figure controls.Art
}

func newResultCard(names namer) *resultCard {
	r := &resultCard{
		names: names, back: newPlate(),
		line: controls.Heading("", 32).Centred().Within(3), members: controls.Heading("", 18).Centred().Within(3),
	}
	r.line.MayCut, r.members.MayCut = true, true
	r.medal = controls.NewDrawing(r.drawPlaces)
	r.Container = layout.Arrange(r.arrange, r.back.Picture, r.medal, r.line, r.members)
	return r
}

func (r *resultCard) show(s standing) {
	layout.SetVisible(r.Container, s.state.Over())
	if !s.state.Over() {
		return
	}
	winner := s.state.Winner()
	lacquer := art.Lacquers[winner]
	r.back.set(lacquer.Banner, art.Gold)
	r.line.Set(r.names.outcome(s), lacquer.Lettering)
	r.members.Set(cmp.Or(r.names.members(winner), r.names.series(s)), lacquer.Lettering)
	if places := s.state.Places(); !slices.Equal(places, r.places) {
		r.places = places
		r.medal.Repaint()
	}
}

// tell shows a verdict in place of a game's result.
func (r *resultCard) tell(figure controls.Art, line, detail string, edge color.NRGBA) {
	r.back.set(look.Colours().Card, edge)
	r.members.Set(detail, look.Colours().SoftInk)
	if line != r.line.Text() {
		r.figure = figure
		r.line.Set(line, look.Colours().Ink)
		r.medal.Repaint()
	}
}

func (r *resultCard) drawPlaces(c paint.Canvas, size fyne.Size) {
	switch box := boxAt(fyne.Position{}, size); {
	case r.figure != nil:
		r.figure(c.Around(box.Centre(), .8*min(size.Width, size.Height)))
	case len(r.places) > 2:
		art.Podium(c, box, r.places)
	case len(r.places) > 0:
		art.Medal(c.Around(box.Centre(), min(size.Width, size.Height)), r.places[0])
	}
}

func (r *resultCard) arrange(size fyne.Size) {
	r.back.Resize(size)
	r.line.TextSize = min(32, size.Width/look.Zoom(5))
	words := boxAt(fyne.Position{}, size).Inset(look.Zoom(8))
	medal := words
	if size.Width > 1.5*size.Height {
		medal.Max.X = medal.Min.X + min(words.Height(), .3*words.Width())
		if len(r.places) > 2 {
			medal.Max.X = words.At(.42, 0).X
		}
		words.Min.X = medal.Max.X + look.Zoom(4)
	} else {
		medal.Max.Y = medal.At(0, .42).Y
		words.Min.Y = medal.Max.Y
	}
	put(r.medal, medal)
	var members float32
	if r.members.Text() != "" {
		members = min(r.members.HeightFor(words.Width()), .45*words.Height())
	}
	line := min(r.line.HeightFor(words.Width()), words.Height()-members)
	top := words.Centre().Y - (line+members)/2
	layout.Place(r.line, words.Min.X, top, words.Width(), line)
	layout.Place(r.members, words.Min.X, top+line, words.Width(), members)
}
