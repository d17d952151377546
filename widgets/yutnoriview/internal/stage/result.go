package stage

import (
	"cmp"
	"image/color"
	"slices"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"madang/gamecore/people"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/podium"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/geom"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/text"
)

// ResultCard takes the tray's place at the end, and names the winner and its members in its colour.
type ResultCard struct {
	*fyne.Container
	names         text.Namer
	back          *controls.Plate
	medal         *controls.Picture
	line, members *controls.Label
	// score stands in for a line of names and wins that would be cut.
	score  *controls.Label
	places []uint8
	// figure, unless nil, stands in for the places.
	figure controls.Art
}

func newResultCard(names text.Namer) *ResultCard {
	r := &ResultCard{
		names: names, back: controls.NewPlate(),
		line: controls.Heading("", 32).Centred().Within(3), members: controls.Heading("", 18).Centred().Within(3),
	}
	r.line.MayCut, r.members.MayCut = true, true
	r.score = controls.Heading("", 18).Centred()
	r.medal = controls.NewDrawing(r.drawPlaces)
	r.Container = layout.Arrange(r.arrange, r.back.Picture, r.medal, r.line, r.members, r.score)
	return r
}

func (r *ResultCard) update(s scene.Standing) {
	layout.SetVisible(r.Container, s.State.Over())
	if !s.State.Over() {
		return
	}
	winner := s.State.Winner()
	lacquer := art.Lacquers[winner]
	r.back.Set(lacquer.Banner, art.Gold)
	r.line.Set(r.names.Outcome(s.State.Winner(), s.IsFinal), lacquer.Lettering)
	r.members.Set(cmp.Or(r.names.Owed(s.Debtors), r.names.Members(winner), r.names.Series(s.Score)), lacquer.Lettering)
	r.score.Set(r.names.BareScore(s.Score), lacquer.Lettering)
	if places := s.State.Places(); !slices.Equal(places, r.places) {
		r.places = places
		r.medal.Repaint()
	}
}

// Tell shows a verdict in place of a game's result.
func (r *ResultCard) Tell(figure controls.Art, line, detail string, edge color.NRGBA) {
	r.back.Set(look.Colours().Card, edge)
	r.members.Set(detail, look.Colours().SoftInk)
	if line != r.line.Text() {
		r.figure = figure
		r.line.Set(line, look.Colours().Ink)
		r.medal.Repaint()
	}
}

func (r *ResultCard) drawPlaces(c paint.Canvas, size fyne.Size) {
	box := geom.Box(size)
	var faces []people.Face
	if len(r.places) > 0 {
		faces = r.names.Faces(r.places[0])
	}
	switch {
	case r.figure != nil:
		r.figure(c.Around(box.Centre(), .8*min(size.Width, size.Height)))
	case len(r.places) > 2:
		podium.Steps(c, box, r.names.Places(r.places))
	case len(faces) > 0:
		podium.Crowd(c, box, faces)
	case len(r.places) > 0:
		art.Medal(c.Around(box.Centre(), min(size.Width, size.Height)), r.places[0])
	}
}

func (r *ResultCard) arrange(size fyne.Size) {
	r.back.Resize(size)
	r.line.TextSize = min(32, size.Width/look.Zoom(5))
	lines := geom.Box(size).Inset(look.Zoom(8))
	medal := lines
	if size.Width > 1.5*size.Height {
		medal.Max.X = medal.Min.X + min(lines.Height(), .3*lines.Width())
		if len(r.places) > 2 {
			medal.Max.X = lines.At(.42, 0).X
		}
		lines.Min.X = medal.Max.X + look.Zoom(4)
	} else {
		medal.Max.Y = medal.At(0, .42).Y
		lines.Min.Y = medal.Max.Y
	}
	geom.Put(r.medal, medal)
	const narrowestLetter = 10
	letters := float32(utf8.RuneCountInString(r.line.Text()))
	if letters*look.Zoom(look.Enlarged(narrowestLetter)) > lines.Width() { // it can then shrink onto two lines
		r.line.TextSize = min(r.line.TextSize, 20)
	}
	var members float32
	if r.members.Text() != "" {
		members = min(r.members.HeightFor(lines.Width()), .45*lines.Height())
	}
	line := min(r.line.HeightFor(lines.Width()), lines.Height()-members)
	top := lines.Centre().Y - (line+members)/2
	layout.Place(r.line, lines.Min.X, top, lines.Width(), line)
	layout.Place(r.members, lines.Min.X, top+line, lines.Width(), members)
	layout.Place(r.score, lines.Min.X, top+line, lines.Width(), members)
	layout.SetVisible(r.score, r.score.Text() != "" && r.members.Cut())
	layout.SetVisible(r.members, !r.score.Visible())
}
