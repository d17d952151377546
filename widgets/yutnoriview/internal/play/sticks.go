package play

import (
	"slices"
	"time"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/sound"
	"madang/widgets/yutnoriview/internal/art"
	"madang/widgets/yutnoriview/internal/scene"
	"madang/widgets/yutnoriview/internal/stage"
	"madang/widgets/yutnoriview/internal/text"
)

// callAtRest is how far through its call a throw stays, before the sticks would be gathered.
const callAtRest = .5

// bareSticks are for a family with a board and no sticks. They save nothing.
type bareSticks struct {
	env   *screen.Env
	rules yutnori.Rules
	seed  uint64
	// toss is the latest, whose Number is below zero before the first.
	toss     art.Toss
	isFlying bool
	progress screen.Value[float64]
	tween    clock.Tween
}

// JustTheSticks leads to a screen that only throws, under the rules that it is given then.
func JustTheSticks(env *screen.Env, rules func() yutnori.Rules) screen.MenuItem {
	return screen.MenuItem{Title: env.Say("yutnori.just-sticks"), Do: func() {
		s := &bareSticks{
			env: env, rules: rules(), seed: env.NewSeed(), toss: art.Toss{Throw: yutnori.Gae, Number: -1},
			progress: screen.NewValue(0.0),
		}
		env.Push(s.fill)
	}}
}

func (s *bareSticks) fill(p *screen.Page) {
	view := stage.NewBare(s.env, s.throw)
	p.Title, p.Content, p.Awake = s.env.Say("yutnori.just-sticks"), view.Container, true
	p.Confirm = func() { s.throw(art.Flick{}) }
	p.Leave = func() {
		s.tween.Hurry() // the flight,
		s.tween.Hurry() // and its call
	}
	screen.Bind(p, s.progress, func(progress float64) { view.Update(s.picture(), progress) })
}

func (s *bareSticks) picture() (shown scene.Picture) {
	toss := s.toss
	shown.Thrown = toss
	switch {
	case s.isFlying:
		shown.Toss = &toss
	case toss.Number >= 0:
		shown.Call = s.call()
		shown.Call.Toss = &toss
	}
	return shown
}

func (s *bareSticks) call() scene.Call {
	called := scene.ThrowCall(text.NewNamer(s.env, yutnori.Options{}), s.toss.Throw, false)
	return called
}

// throw only lands sticks that are in the air, so that no throw goes unseen.
func (s *bareSticks) throw(flick art.Flick) {
	if s.isFlying {
		s.tween.Hurry()
		return
	}
	number, landed := s.toss.Number+1, 0
	s.toss = art.Toss{Throw: s.rules.Cast(s.seed, number), Number: number, Flick: flick}
	s.isFlying = true
	s.env.Sound(sound.Sticks)
	s.tween.Start(s.env.Clock, s.env.Motion(scene.TumbleTime), func(progress float64) {
		s.progress.Publish(progress)
		if down, _ := slices.BinarySearch(art.Landings[:], float32(progress)); down > landed {
			landed = down
			s.env.Sound(sound.Straw)
		}
	}, s.land)
}

func (s *bareSticks) land() {
	s.isFlying = false
	called := s.call()
	for _, effect := range called.Sounds {
		s.env.Sound(effect)
	}
	length := s.env.Motion(time.Duration(callAtRest * float64(called.Length)))
	s.tween.Start(s.env.Clock, length, func(progress float64) { s.progress.Publish(callAtRest * progress) }, func() {})
}
