package journeyview

import (
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/grid"
	"madang/gamecore/journey"
	"madang/gamecore/live"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/cells"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/screen"
)

const (
	// sceneTime fits the time for which a run shows its last step.
	sceneTime = 850 * time.Millisecond
	// mostPaws bounds the prints, each of which is an object to draw.
	mostPaws = 14
	// hopHeight is in cells.
	hopHeight = .3
)

// board draws a state, and knows no rule. The village is one picture, and all that moves is a small one.
type board struct {
	cells.Board
	env   *screen.Env
	shown *journey.State
	// scene is how far the catch or the clear has come.
	scene      float32
	sceneTween clock.Tween

	star        *controls.Picture
	light       *sprite[wall]
	rabbit      *sprite[pose]
	tiger       *sprite[string]
	burst       *sprite[burst]
	paws        [mostPaws]*sprite[grid.Direction]
	path        []grid.Point
	walls       []*sprite[float32]
	wallLayer   *fyne.Container
	best, rival ghost
}

// ghost is another run on the same map.
type ghost struct {
	*controls.Picture
	trail []grid.Point
}

// follow makes the ghost that of a run, which may be nil.
func (g *ghost) follow(run *journey.Record) {
	g.trail = nil
	if run != nil {
		g.trail = journey.Trail(run)
	}
}

// cues are what a board shows that is not in the state.
type cues struct {
	wall wall
	aim  grid.Direction
	paws bool
}

// newBoard returns a board for the games on the map of a state.
func newBoard(env *screen.Env, s *journey.State) *board {
	b := &board{
		env: env, shown: s, star: controls.NewPicture(cast.Art(star)), wallLayer: layout.Arrange(func(fyne.Size) {}),
		light: newSprite(drawLight), rabbit: newSprite(drawRabbit), burst: newSprite(drawBurst),
		tiger: newSprite(func(c paint.Canvas, face string) { c.Figure(cast.Figure(face)) }),
	}
	b.rabbit.look, b.tiger.look = pose{face: rabbit}, tigerFace(s)
	b.best.Picture = controls.NewPicture(func(c paint.Canvas) { drawFaintRabbit(c, false) })
	b.rival.Picture = controls.NewPicture(func(c paint.Canvas) { drawFaintRabbit(c, true) })
	moving := []fyne.CanvasObject{b.light.Picture}
	for i := range b.paws {
		b.paws[i] = newSprite(drawPaw)
		moving = append(moving, b.paws[i].Picture)
	}
	moving = append(moving,
		b.wallLayer, b.star, b.best.Picture, b.rival.Picture, b.tiger.Picture, b.rabbit.Picture, b.burst.Picture)
	b.Columns, b.Rows = s.Size()
	b.Label = env.Say("journey.title")
	b.Compose(func(c paint.Canvas) { drawMap(c, b.shown) }, b.animate, moving...)
	b.ExtendBaseWidget(b)
	return b
}

// framed centres the board in the space that it is given, with mountains behind it where there is room.
func (b *board) framed() fyne.CanvasObject {
	columns, rows := b.Extent()
	hills := controls.NewDrawing(drawHills)
	return layout.Arrange(func(space fyne.Size) {
		cell := min(space.Width/columns, space.Height/rows)
		width, height := cell*columns, cell*rows
		rise := min(space.Height-height, width/7)
		left, top := (space.Width-width)/2, (space.Height-height+rise)/2
		layout.SetVisible(hills, rise > cell/2)
		layout.Place(hills, left, top-rise, width, rise+cell/2)
		layout.Place(b, left, top, width, height)
	}, hills, b)
}

func (b *board) show(now snapshot, c cues) {
	s := now.State
	b.shown, b.path = s, nil
	if c.paws && !s.GuardWaits() {
		b.path = s.GuardPath()
	}
	b.light.become(c.wall)
	b.tiger.become(tigerFace(s))
	b.point(c.aim)
	switch {
	case !s.Over():
		b.scene = 0
	case now.Phase != live.Ending:
		b.sceneTween.Cancel()
		b.scene = 1
	case b.scene == 0:
		b.playScene()
	}
	b.animate()
}

func (b *board) point(aim grid.Direction) { b.rabbit.become(pose{b.rabbit.look.face, aim}) }

// playScene begins as the last step lands.
func (b *board) playScene() {
	start := min(.5, .8*float32(b.shown.StepDuration())/float32(sceneTime))
	b.sceneTween.Start(b.env.Clock, b.env.Motion(sceneTime), func(progress float64) {
		b.scene = clock.Phase(float32(progress), start, 1)
		b.animate()
	}, func() {})
}

// between returns where a walker is, and how high it hops.
func (b *board) between(from, to grid.Point) (at paint.Point, hop float32) {
	if from != to {
		hop = hopHeight * arc(b.Glided)
	}
	return cells.Centre(from).Towards(cells.Centre(to), b.Glided), hop
}

func (b *board) animate() {
	b.placeCast()
	b.placeGhost(b.best)
	b.placeGhost(b.rival)
	b.placePaws()
	b.placeWalls()
}

func (b *board) placeCast() {
	s, face, eased := b.shown, rabbit, clock.Ease(b.scene)
	player, hop := b.between(s.PreviousPlayer(), s.Player())
	guard, stride := b.between(s.PreviousGuard(), s.Guard())
	prize := cells.Centre(s.Star())
	b.Place(b.light.Picture, player, lightSpan)
	b.Place(b.burst.Picture, cells.Centre(s.Player()), burstSpan)
	switch {
	case b.scene > 0 && s.Outcome() == journey.Cleared: // it jumps for joy, and holds the star up
		face, hop = rabbitGlad, .7*arc(b.scene)
		prize = prize.Add(.75*eased, -.75*eased-hop)
	case b.scene > 0 && s.Outcome() == journey.Caught:
		face, stride = rabbitCaught, 2*arc(clock.Phase(b.scene, 0, .5))
		player, guard = player.Add(-.6*eased, .1*eased), guard.Add(.6*eased, 0)
	case b.scene > 0:
		face = rabbitCaught
	case s.GuardWaits(): // so that the star that it sleeps on can be seen
		prize, guard = prize.Add(-.4, -.25), guard.Add(.35, .2)
	}
	b.rabbit.become(pose{face, b.rabbit.look.aim})
	b.Place(b.star, prize, figureSide)
	b.Place(b.rabbit.Picture, player.Add(0, -hop), rabbitSpan)
	b.Place(b.tiger.Picture, guard.Add(0, -stride/3), figureSide)
	b.burst.become(burst{s.Outcome(), b.scene})
	layout.SetVisible(b.burst, b.scene > 0 && (s.Outcome() == journey.Cleared || s.Outcome() == journey.Caught))
}

func (b *board) placeGhost(g ghost) {
	step := b.shown.Steps()
	layout.SetVisible(g, step < len(g.trail) && !b.shown.Over())
	if g.Visible() {
		at, hop := b.between(g.trail[max(0, step-1)], g.trail[step])
		b.Place(g.Picture, at.Add(0, -hop-.15), figureSide)
	}
}

func (b *board) placePaws() {
	from := b.shown.Guard()
	for i, paw := range b.paws {
		layout.SetVisible(paw, i < len(b.path)-1) // the last cell is the rabbit's or the star's
		if !paw.Visible() {
			continue
		}
		to := b.path[i]
		for _, d := range grid.Directions() {
			if from.Step(d) == to {
				paw.become(d)
			}
		}
		foot := .13 * float32((to.X+to.Y)%2*2-1)
		b.Place(paw.Picture, cells.Centre(to).Add(foot*float32(to.Y-from.Y), foot*float32(to.X-from.X)), pawSpan)
		from = to
	}
}

func (b *board) placeWalls() {
	s := b.shown
	placed := s.PlacedWalls()
	for len(b.walls) < len(placed) {
		b.walls = append(b.walls, newSprite(drawRisingWall))
		b.wallLayer.Objects = append(b.wallLayer.Objects, b.walls[len(b.walls)-1].Picture)
	}
	for i, w := range b.walls {
		layout.SetVisible(w, i < len(placed)) // a playback may have gone back
		if !w.Visible() {
			continue
		}
		if placed[i] == s.PreviousPlayer() {
			w.become(b.Glided)
		} else {
			w.become(1)
		}
		b.Place(w.Picture, cells.Centre(placed[i]), bricksSpan)
	}
	b.wallLayer.Resize(b.Size())
}
