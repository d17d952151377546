package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
	"madang/widgets/yutnoriview/internal/art"
)

// Plan is a small board in a sheet, on which any station can be tapped.
type Plan struct {
	widget.BaseWidget
	controls.Described
	picture *controls.Picture
	tapped  func(yutnori.Station)
	// view is the height of the scroll that it is in, if that is known.
	view float32
}

// NewPlan returns a plan of a game's board, over which more may be drawn.
func NewPlan(env *screen.Env, options *yutnori.Options, more controls.Art, tapped func(yutnori.Station)) *Plan {
	p := &Plan{Described: controls.Described{Label: env.Say("yutnori.own-board"), Pressable: true}, tapped: tapped}
	p.picture = controls.NewPicture(func(c paint.Canvas) {
		Draw(c, env, *options)
		more(c)
	})
	p.ExtendBaseWidget(p)
	return p
}

// RingAt singles out a station of a plan, if it is one.
func RingAt(station yutnori.Station) controls.Art {
	return func(c paint.Canvas) {
		if station.OnBoard() {
			c.Ring(art.Place(station), ringRadius(station), .012, art.Ink)
		}
	}
}

// HeightFor tells the layouts the height at a width.
func (p *Plan) HeightFor(width float32) float32 {
	const lineAbove, smallest, largest = 36, 120, 340
	side := min(width, look.Zoom(largest))
	if p.view > 0 {
		side = min(side, max(look.Zoom(smallest), p.view-look.Zoom(look.Enlarged(lineAbove))))
	}
	return side
}

// FitView implements controls.Unscrollable.
func (p *Plan) FitView(height float32) { p.view = height }

// CreateRenderer implements fyne.Widget.
func (p *Plan) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.picture) }

// Tapped implements fyne.Tappable.
func (p *Plan) Tapped(e *fyne.PointEvent) {
	const reach = .11
	side := min(p.Size().Width, p.Size().Height)
	tap := paint.Pt(.5+(e.Position.X-p.Size().Width/2)/side, .5+(e.Position.Y-p.Size().Height/2)/side)
	nearest, least := guide.NoStation, float32(reach)
	for station := yutnori.Station(1); station.OnBoard(); station++ {
		if distance := tap.Distance(art.Place(station)); distance < least {
			nearest, least = station, distance
		}
	}
	if nearest != guide.NoStation {
		p.tapped(nearest)
	}
}

// Repaint draws the plan anew, after a change to its options or to what is drawn over it.
func (p *Plan) Repaint() { p.picture.Repaint() }
