package coach

import (
	"slices"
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
	want := Advice{Move: move, Chance: opponent.Value(yuttest.Apply(t, p, move)).Side[0], Exact: true, Reason: Catch}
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
		{"w,23:22/w,w 1 gae move", "gae:23-25", Advance},
		{"w,3/w,w 1 gae move", "gae:3-5", Fork},
		{"w,4/w,w 1 gae move", "gae:4-6", Escape},
		{"w,2/w,w 1 gae move", "gae:2-4", Safer},
		{"w,12/w,w 1 gae move", "gae:w-2", Enter},
		{"w,1/w,w 1 gae move", "gae:1-3", Advance},
	} {
		var move yutnori.Move
		if err := move.UnmarshalText([]byte(c.move)); err != nil {
			t.Fatal(err)
		}
		p := yuttest.Parse(t, yutnori.Standard(), c.position)
		if got := reasonFor(&p, move); got != c.want {
			t.Errorf("%s in %s: %s, want %s", c.move, c.position, got, c.want)
		}
	}
}

// chanceCaught plays every throw and move of each other side, and returns the
// chance that one of them can leave fewer of the owner's pieces on the stations.
func chanceCaught(t *testing.T, p yutnori.Position, owner uint8, stations func(yutnori.Station) bool) float64 {
	safe := 1.0
	for seat := range p.Sides {
		hits := 0
		for throw, odds := range p.Rules.Odds() {
			if seat == owner || throw == int(yutnori.Nak) {
				continue
			}
			p.Seat, p.Phase, p.Bank = seat, yutnori.Moving, yutnori.Bank{}
			p.Bank[throw]++
			if slices.ContainsFunc(p.AppendMoves(nil), func(move yutnori.Move) bool {
				next := yuttest.Apply(t, p, move)
				return stations(move.To) && next.Count(owner, yutnori.Waiting) > p.Count(owner, yutnori.Waiting)
			}) {
				hits += odds
			}
		}
		safe *= 1 - float64(hits)/yutnori.OddsTotal
	}
	return 1 - safe
}

// truths works each reason out from the positions before and after a move.
func truths(t *testing.T, p yutnori.Position, move yutnori.Move) map[Reason]bool {
	next, me := yuttest.Apply(t, p, move), p.Seat
	on := func(stations ...yutnori.Station) func(yutnori.Station) bool {
		return func(at yutnori.Station) bool { return len(stations) == 0 || slices.Contains(stations, at) }
	}
	isFork, isShortWay := on(5, 10, 23), on(21, 26, 28)
	othersMoved := false
	for seat := range p.Sides {
		othersMoved = othersMoved || seat != me && next.Pieces[seat] != p.Pieces[seat]
	}
	truth := map[Reason]bool{
		Only:     len(p.AppendMoves(nil)) == 1,
		Catch:    othersMoved,
		Finish:   next.Count(me, yutnori.Finished) > p.Count(me, yutnori.Finished),
		Stack:    move.To.OnBoard() && p.Count(me, move.To) > 0,
		Shortcut: isFork(move.From) && isShortWay(p.Route(move)[0]),
		Fork:     isFork(move.To),
		Escape:   chanceCaught(t, p, me, on(move.From)) > 0 && chanceCaught(t, next, me, on(move.To)) == 0,
		Safer:    chanceCaught(t, next, me, on()) < chanceCaught(t, p, me, on())-1e-12,
		Enter:    next.Count(me, yutnori.Waiting) < p.Count(me, yutnori.Waiting),
	}
	advance := true
	for _, holds := range truth {
		advance = advance && !holds
	}
	truth[Advance] = advance
	return truth
}

func TestEveryReasonIsTrueOfItsMove(t *testing.T) {
	given := map[Reason]bool{}
	for p := range yuttest.Positions(t, 40) {
		for _, move := range p.AppendMoves(nil) {
			reason := reasonFor(&p, move)
			given[reason] = true
			if !truths(t, p, move)[reason] {
				t.Fatalf("%s is not true of %v in %v under %+v", reason, move, p, p.Rules)
			}
		}
	}
	if len(given) != 10 {
		t.Errorf("only these reasons came up: %v", given)
	}
}
