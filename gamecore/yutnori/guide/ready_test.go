package guide

import (
	"testing"

	"madang/gamecore/yutnori"
)

func TestAMoveIsReadyOnceTheBoardShowsNoOther(t *testing.T) {
	p, err := yutnori.ParsePosition(yutnori.Standard(), "w,w,1,10/w,w,w,4 1 geol move")
	if err != nil {
		t.Fatal(err)
	}
	shortcut := yutnori.Move{Throw: yutnori.Geol, From: 10, To: yutnori.Centre}
	c := NoChoice()
	for _, step := range []struct {
		name   string
		do     func()
		routes int
		ready  yutnori.Move
	}{
		{"nothing chosen", func() {}, 0, yutnori.Move{}},
		{"one shown", func() { c.Show(shortcut) }, 1, shortcut},
		{"a piece with one way", func() { c.Pick(1) }, 1, yutnori.Move{Throw: yutnori.Geol, From: 1, To: 4}},
		{"a piece on a fork", func() { c.Pick(10) }, 2, yutnori.Move{}},
		{"one pointed at", func() { c.Point(shortcut) }, 2, shortcut},
	} {
		step.do()
		c.Offer(yutnori.State{Position: p}, nil)
		if ready, _ := c.Ready(); ready != step.ready || len(c.Routes) != step.routes {
			t.Errorf("%s: %v is ready, of %d routes", step.name, ready, len(c.Routes))
		}
	}
}
