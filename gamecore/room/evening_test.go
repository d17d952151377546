package room_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/room/client"
	"madang/gamecore/room/server"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/yutgame"
)

const lobby = `{"game":"yutnori","lobby":true,"options":{"rules":{"pieces":2},"realSticks":true,"sides":[{},{},{}]}}`

func of(pass room.Pass, rest string) string {
	return fmt.Sprintf("ROOM/people/%d%s", pass.Person, rest)
}

func (r *rig) watch(name string) room.Pass {
	r.Helper()
	return decoded[room.Pass](r, r.expect(201, "POST ROOM/watchers", "", fmt.Sprintf(`{"name":%q}`, name)))
}

func (r *rig) nextDuel() room.View {
	r.Helper()
	body := fmt.Sprintf(`{"revision":%d,%s`, r.view().Revision, duel[1:])
	return decoded[room.View](r, r.expect(200, "POST ROOM/game", r.owner, body))
}

func (r *rig) wantSeats(want string) {
	r.Helper()
	var sides []string
	for _, seat := range r.view().Seats {
		sides = append(sides, strings.Join(seat.Team, ""))
	}
	if got := strings.Join(sides, "/"); got != want {
		r.Errorf("the sides are %s, want %s", got, want)
	}
}

func (r *rig) lastNotice() room.Notice {
	notices := r.view().Notices
	return notices[len(notices)-1]
}

func TestTheNextGameKeepsPeopleWhereThereIsSpace(t *testing.T) {
	r := newRig(t).open(lobby)
	a, b, c := r.join(0, "a"), r.join(0, "b"), r.join(2, "c")
	r.play(b.Token, "do")
	before := r.view()
	r.expect(403, "POST ROOM/game", a.Token, `{"revision":1,`+duel[1:])
	r.expect(409, "POST ROOM/game", r.owner, `{"revision":0,`+duel[1:])
	r.expect(400, "POST ROOM/game", r.owner, `{"revision":1,"game":"tictactoe","options":{"size":9}}`)
	v := r.nextDuel()
	if v.Game != "tictactoe" || !v.Lobby || v.Round != 2 || v.Revision <= before.Revision || len(v.Watchers) != 2 {
		t.Errorf("%s", r.text())
	}
	r.wantSeats("a/")
	r.expect(200, "POST "+of(c, "/seat"), c.Token, `{"seat":1}`)
	r.expect(409, "POST "+of(b, "/seat"), b.Token, `{"seat":1}`)
	r.expect(403, "POST "+of(a, "/seat"), b.Token, `{"seat":null}`)
	r.expect(200, "POST ROOM/start", r.owner, "")
	r.expect(403, "POST "+of(c, "/seat"), c.Token, `{"seat":null}`)
	r.restart()
	r.play(a.Token, "1")
	r.play(c.Token, "5")
}

func TestTheWinnerStaysAndWinsAddUp(t *testing.T) {
	r := newRig(t).open(duel)
	x := r.join(0, "x")
	win := func() {
		for _, cells := range []string{"14", "25"} {
			r.play(x.Token, cells[:1])
			r.play(r.owner, cells[1:])
		}
		r.play(x.Token, "3")
	}
	win()
	r.nextDuel()
	win()
	other := r.watch("y")
	r.expect(200, "POST "+of(x, "/seat"), r.owner, `{"seat":null}`)
	r.expect(200, "POST "+of(other, "/seat"), r.owner, `{"seat":0}`)
	r.wantSeats("x/")
	r.nextDuel()
	r.wantSeats("y/")
	winner, _ := r.view().Find(x.Person)
	newcomer, _ := r.view().Find(other.Person)
	if winner.Wins != 2 || newcomer.Wins != 0 {
		t.Errorf("%+v and %+v", winner, newcomer)
	}
}

func TestTheOwnerActsForGuestsWhoKeepTheirSeat(t *testing.T) {
	r := newRig(t).open(lobby)
	a := r.join(0, "a")
	r.expect(403, "POST ROOM/actions", r.owner, `{"revision":0,"action":"do","for":1}`)
	r.expect(403, "POST ROOM/actions", a.Token, `{"revision":0,"action":"do","for":0}`)
	r.expect(200, "POST ROOM/actions", r.owner, `{"revision":0,"action":"do","for":0}`)
	if notice := r.lastNotice(); notice.Kind != room.ActedFor || notice.Name != "a" {
		t.Errorf("%+v", notice)
	}
	r.play(a.Token, "do:w-1")
}

func TestNobodyTakesWhatIsNotTheirs(t *testing.T) {
	r := newRig(t).open(duel)
	r.play(r.owner, "5")
	r.expect(409, "POST ROOM/seats", "", `{"seat":0,"name":"late"}`)

	r.open(lobby)
	kim := r.join(1, "Kim Min")
	refusal := decoded[room.Refusal](t, r.expect(409, "POST ROOM/seats", "", `{"seat":0,"name":" kimmin"}`))
	if refusal.Person != kim.Person {
		t.Errorf("%+v", refusal)
	}
	r.expect(200, "DELETE "+of(kim, ""), r.owner, "")
	r.expect(409, "POST ROOM/seats", "", `{"seat":1,"name":"Kim Min"}`)
	kim = r.watch("Kim Min")
	r.expect(409, "POST "+of(kim, "/seat"), kim.Token, `{"seat":1}`)
	r.expect(200, "POST "+of(kim, "/seat"), r.owner, `{"seat":1}`)
	r.expect(200, "POST "+of(kim, "/seat"), kim.Token, `{"seat":0}`)
}

func TestAPlaceIsHandedToAnotherBrowser(t *testing.T) {
	const key, joining = `"key":"0123456789abcdef"`, `{"name":"a","key":"0123456789abcdef"}`
	r := newRig(t).open(duel)
	old := r.join(0, "a")
	r.expect(200, "POST "+of(old, "/claim"), "", "{"+key+"}")
	r.expect(409, "POST "+of(old, "/claim"), "", `{"key":"fedcba9876543210"}`)
	r.expect(409, "POST ROOM/watchers", "", joining)
	r.expect(403, "POST "+of(old, "/handover"), old.Token, "")
	r.expect(200, "POST "+of(old, "/handover"), r.owner, "")
	r.expect(401, "POST ROOM/actions", old.Token, r.current("5"))
	r.play(decoded[room.Pass](t, r.expect(201, "POST ROOM/watchers", "", joining)).Token, "5")
}

func TestAMemberWithNoPhoneThrowsAtTheHosts(t *testing.T) {
	r := newRig(t).open(`{"game":"yutnori","options":{"rules":{"pieces":2},"realSticks":true,
		"sides":[{"members":["a","b"]},{}]}}`)
	b := r.join(0, "b")
	r.wantSeats("ab/")
	r.play(r.owner, "do do:w-1 gae gae:w-2")
	r.expect(403, "POST ROOM/actions", r.owner, r.current("do"))
	r.play(b.Token, "do")
}

func TestTheComputerStandsInUntilTheyAreBack(t *testing.T) {
	r := newRig(t).open(duel)
	x := r.join(0, "x")
	views, _ := r.follow("")
	r.expect(200, "POST ROOM/seats/0/computer", r.owner, "")
	v := r.until(views, func(v room.View) bool { return len(v.Moves) == 1 })
	r.wantSeats("x/")
	r.expect(200, "DELETE "+of(x, "/stand-in"), x.Token, "")
	r.play(r.owner, v.Actions[0])
	r.play(x.Token, r.view().Actions[0])
	if seats := r.view().Seats; !seats[0].Aided || seats[1].Aided {
		t.Errorf("only the first seat was aided: %s", r.text())
	}
}

func TestTheTurnTimerPlaysOneTurn(t *testing.T) {
	const seconds = 30
	timers := make(chan func(), 10)
	r := newRig(t, func(c *server.Config) {
		c.AfterFunc = func(delay time.Duration, f func()) *time.Timer {
			if delay == seconds*time.Second {
				timers <- f
				return time.NewTimer(time.Hour)
			}
			return time.AfterFunc(delay, f)
		}
	}).open(duel)
	x := r.join(0, "x")
	if r.view().TurnLeft != 0 {
		t.Error("the timer is on by default")
	}
	r.expect(400, "POST ROOM/settings", r.owner, `{"turnSeconds":-1}`)
	r.expect(200, "POST ROOM/settings", r.owner, fmt.Sprintf(`{"turnSeconds":%d}`, seconds))
	r.now = r.now.Add(10 * time.Second)
	if left := r.view().TurnLeft; left != 20_000 {
		t.Errorf("%d ms are left", left)
	}
	views, _ := r.follow("")
	(<-timers)()
	v := r.until(views, func(v room.View) bool { return len(v.Moves) == 1 })
	r.play(r.owner, v.Actions[0])
	if v = r.view(); v.Covered || r.lastNotice().Kind != room.TimedOut {
		t.Errorf("%s", r.text())
	}
	r.play(x.Token, v.Actions[0])
}

func TestCheersAreLimitedAndCanBeTurnedOff(t *testing.T) {
	const clap = `{"cheer":"clap"}`
	r := newRig(t).open(duel)
	a := r.watch("a")
	r.expect(401, "POST ROOM/cheers", "", clap)
	r.expect(400, "POST ROOM/cheers", a.Token, `{"cheer":"<b>"}`)
	r.expect(200, "POST ROOM/cheers", a.Token, clap)
	r.expect(429, "POST ROOM/cheers", a.Token, clap)
	if v := r.view(); len(v.Cheers) != 1 || v.Cheers[0].Face != v.Watchers[0].Face || v.Revision != 0 {
		t.Errorf("%s", r.text())
	}
	r.now = r.now.Add(2 * time.Second)
	r.expect(200, "POST ROOM/cheers", a.Token, clap)
	r.now = r.now.Add(2 * time.Second)
	r.expect(200, "POST ROOM/settings", r.owner, `{"noCheers":true}`)
	r.expect(409, "POST ROOM/cheers", a.Token, clap)
}

func TestOnlookersNeverKeepAPlayerOut(t *testing.T) {
	r := newRig(t, func(c *server.Config) { c.Limits.StreamsPerRoom = 1 }).open(duel)
	x := r.join(0, "x")
	for _, token := range []string{"", x.Token, r.owner} {
		if views, _ := r.follow(token); (<-views).Code != r.code {
			t.Errorf("%q has no stream", token)
		}
	}
}

func TestTheHostsQuittingIsToldUntilTheyAreBack(t *testing.T) {
	r := newRig(t).open(duel)
	views, _ := r.follow("")
	r.expect(200, "POST ROOM/quit", r.owner, "")
	r.until(views, func(v room.View) bool { return v.HostQuit })
	r.follow(r.owner)
	r.until(views, func(v room.View) bool { return !v.HostQuit })
}

func TestALooseAddressLeadsToThePage(t *testing.T) {
	r := newRig(t).open(duel)
	for path, want := range map[string]string{"/": "r/", "/r": "r/", "/r/" + r.code + "/": "../" + r.code} {
		if to := r.call("GET "+path, "", "").Header().Get("Location"); to != want {
			t.Errorf("%s leads to %q", path, to)
		}
	}
	r.expect(200, "GET /r/", "", "")
}

func TestHealthFollowsTheDisk(t *testing.T) {
	r := newRig(t)
	for status, failing := range map[int]bool{200: false, 503: true} {
		r.files.failing.Store(failing)
		r.now = r.now.Add(time.Second)
		r.expect(status, "GET /health", "", "")
	}
}

// crowd comes and goes at random in a room of yutnori.
type crowd struct {
	*rig
	random *rand.Rand
	passes map[string]room.Pass
}

func (c crowd) stir() (stirred string) {
	name, seat := string(rune('a'+c.random.IntN(8))), c.random.IntN(3)
	pass, isIn := c.passes[name]
	switch roll := c.random.IntN(4); {
	case !isIn:
		c.passes[name] = c.watch(name)
		c.expect(200, "POST "+of(c.passes[name], "/seat"), c.owner, fmt.Sprintf(`{"seat":%d}`, seat))
	case roll == 0:
		c.expect(200, "DELETE "+of(pass, ""), pass.Token, "")
		delete(c.passes, name)
	case roll == 1:
		c.expect(200, "POST "+of(pass, "/stand-in"), c.owner, "")
		return ""
	default:
		c.expect(200, "POST "+of(pass, "/seat"), c.owner, fmt.Sprintf(`{"seat":%d}`, seat))
	}
	return name
}

// throwers returns who took each turn that a seat has begun, and then who takes its next.
func throwers(t *testing.T, v room.View, seat int) (past []string, next string) {
	game, err := room.Replay[yutnori.Options, yutnori.State, yutnori.Move](v.Options, 0, v.Moves)
	if err != nil {
		t.Fatal(err)
	}
	rules := yutgame.Definition
	side, turns := rules.Sides(game.Options())[seat], rules.Turns(game.State(), seat)
	for turn := range turns {
		past = append(past, side.PlayerAt(turn).Name)
	}
	return past, side.PlayerAt(turns).Name
}

func TestTheNextThrowerStaysNextAndNoPastTurnChangesHands(t *testing.T) {
	for seed := range uint64(12) {
		still := func(c *server.Config) { // so that no computer moves between two looks
			c.AfterFunc = func(time.Duration, func()) *time.Timer { return time.NewTimer(time.Hour) }
			c.Hurried = false
		}
		c := crowd{newRig(t, still).open(lobby), rand.New(rand.NewPCG(seed, 0)), map[string]room.Pass{}}
		for step := 0; step < 60 && c.view().Turn != nil; step++ {
			before := c.view()
			stirred := c.stir()
			after := c.view()
			for seat := range before.Seats {
				past, next := throwers(t, before, seat)
				pastNow, nextNow := throwers(t, after, seat)
				if !slices.Equal(past, pastNow) || next != nextNow && next != stirred && next != "" {
					t.Fatalf("seed %d: %q then %q became %q then %q", seed, past, next, pastNow, nextNow)
				}
			}
			action := after.Actions[c.random.IntN(len(after.Actions))]
			body := fmt.Sprintf(`{"revision":%d,"action":%q,"for":%d}`, after.Revision, action, *after.Turn)
			c.expect(200, "POST ROOM/actions", c.owner, body)
		}
	}
}

func TestAWatcherTakesASeatThatIsOpenedWithTheirKey(t *testing.T) {
	r := newRig(t).open(lobby)
	r.expect(200, "POST ROOM/start", r.owner, "")
	const joining = `{"seat":1,"name":"a","key":"0123456789abcdef"}`
	pass := decoded[room.Pass](r, r.expect(201, "POST ROOM/watchers", "", joining))
	r.expect(201, "POST ROOM/seats", "", joining)
	r.wantSeats("//")
	r.expect(200, "POST ROOM/seats/1/open", r.owner, "")
	if again := decoded[room.Pass](r, r.expect(201, "POST ROOM/seats", "", joining)); again != pass {
		t.Errorf("the pass was %v, and is %v", pass, again)
	}
	r.wantSeats("/a/")
}

func TestTheInvitationFollowsTheDevicesAddress(t *testing.T) {
	for _, c := range []struct{ shown, before, now, want string }{
		{"a", "", "b c", "b"}, {"b", "", "a b", "b"}, {"b", "a b", "a b c", "b"}, {"a", "a", "b a", "b"},
	} {
		if got := client.OriginToShow(c.shown, strings.Fields(c.before), strings.Fields(c.now)); got != c.want {
			t.Errorf("%+v gave %s", c, got)
		}
	}
}
