package coach

import (
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/yuttest"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/opponent"
)

func hint(t *testing.T, p yutnori.Position) Advice {
	return gametest.Must(Rank(t.Context(), p))[0].Advice
}

func TestHint(t *testing.T) {
	p := yuttest.Parse(t, yutnori.Standard(), "w,5/8,8 1 geol move")
	move := yutnori.Move{Throw: yutnori.Geol, From: 5, To: 8}
	want := Advice{Move: move, Chance: opponent.Value(yuttest.Apply(t, p, move)).Side[0], Exact: true}
	if got := hint(t, p); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got, err := Rank(t.Context(), yuttest.Apply(t, p, move)); got != nil || err != nil {
		t.Errorf("with a throw owed: %+v, %v", got, err)
	}
}

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		position, move string
		want           Reason
	}{
		{"w/2 1 gae move", "gae:w-2", Only},
		{"w,5/w,8 1 geol move", "geol:5-8", Catch},
		{"w,19/w,w 1 gae move", "gae:19-f", Finish},
		{"w,2/w,w 1 gae move", "gae:w-2", Stack},
		{"w,5/w,w 1 gae move", "gae:5-22", Shortcut},
		{"w,23:22/w,w 1 gae move", "gae:23-25", NoReason},
		{"w,3/w,w 1 gae move", "gae:3-5", Fork},
		{"w,3/w,8 1 do,yut move", "do:3-4 yut:4-8", LeadsToCatch},
		{"w,3/w,w 1 gae,yut move", "gae:3-5 yut:5-24", LeadsToShortcut},
		{"w,17/w,w 1 gae,yut move", "gae:17-19 yut:19-f", LeadsToFinish},
		{"w,2/w,w 1 gae,yut move", "gae:2-4 yut:w-4", LeadsToStack},
		{"w,4/w,w 1 gae move", "gae:4-6", Safer},
		{"3,16/w,w 1 yut move", "yut:3-7", Safer},
		{"11,15:14/f,24 1 backdo move", "backdo:15-14", Escape},
		{"w,12/w,w 1 gae move", "gae:w-2", Enter},
		{"w,1/w,w 1 gae move", "gae:1-3", NoReason},
	} {
		p := yuttest.Parse(t, yutnori.Standard(), c.position)
		if got := foresee(t, p, c.move).Reason; got != c.want {
			t.Errorf("%s in %s: %s, want %s", c.move, c.position, got, c.want)
		}
	}
}
