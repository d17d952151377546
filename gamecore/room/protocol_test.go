package room_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/room"
	"madang/gamecore/room/server"
)

func TestRefusalsNameTheirCauseAndChangeNothing(t *testing.T) {
	r := newRig(t)
	stranger := r.open(duel).owner
	r.open(`{"game":"yutnori","options":{"rules":{"pieces":4},"sides":[{},{},{"computer":"master"}]}}`)
	first, second := r.join(0, "할머니"), r.join(1, "삼촌")
	before, throw := r.text(), `{"revision":0,"action":"throw"}`
	for _, c := range []struct {
		status                    int
		route, token, body, cause string
	}{
		{400, "POST /api/rooms", "", `{"game":"snake","options":{}}`, "yutnori or tictactoe"},
		{400, "POST /api/rooms", "", `{"game":"yutnori"}`, "options"},
		{400, "POST /api/rooms", "", `{"game":"tictactoe","options":{"size":9,"line":3}}`, "9x9"},
		{400, "POST /api/rooms", "", `{"game":"tictactoe","options":{"size":3,"line":3},"moves":["5","5"]}`, "move 2"},
		{400, "POST ROOM/seats", "", `{"seat":3,"name":"a"}`, "from 0 to 2"},
		{400, "POST ROOM/seats", "", `{"seat":-1,"name":"a"}`, "from 0 to 2"},
		{400, "POST ROOM/seats", "", `{"name":"a"}`, "no seat"},
		{400, "POST ROOM/seats", "", `{"seat":0,"name":" "}`, "a name"},
		{400, "POST ROOM/seats", "", `{"seat":0,"name":"a\nb"}`, "a name"},
		{400, "POST ROOM/seats", "", `{"seat":0,"name":"` + strings.Repeat("가", room.MaxName+1) + `"}`, "a name"},
		{400, "POST ROOM/seats", "", `{"seat":0,"name":"a","key":"short"}`, "a key"},
		{400, "POST ROOM/actions", first.Token, `{"action":"throw"}`, "no revision"},
		{400, "POST ROOM/actions", first.Token, `{"revision":0}`, "no action"},
		{400, "POST ROOM/actions", first.Token, throw + "}", "body"},
		{400, "POST ROOM/seats/x/open", r.owner, "", "number"},
		{401, "POST ROOM/actions", "", `{"revision":9,"action":"x"}`, "token"},
		{401, "POST ROOM/actions", stranger, throw, "token"},
		{409, "POST ROOM/actions", second.Token, `{"revision":9,"action":"x"}`, "revision 0"},
		{403, "POST ROOM/actions", second.Token, `{"revision":0,"action":"x"}`, "turn"},
		{403, "POST ROOM/actions", r.owner, throw, "turn"},
		{422, "POST ROOM/actions", first.Token, `{"revision":0,"action":"mo"}`, "among the actions"},
		{403, "POST ROOM/undo", first.Token, throw, "owner"},
		{403, "POST ROOM/rematch", first.Token, throw, "owner"},
		{403, "POST ROOM/table", first.Token, throw, "owner"},
		{403, "POST ROOM/start", first.Token, "", "owner"},
		{403, "POST ROOM/seats/1/open", first.Token, "", "owner"},
		{403, "POST ROOM/seats/1/computer", first.Token, "", "owner"},
		{403, fmt.Sprint("DELETE ROOM/people/", second.Person), first.Token, "", "owner"},
		{403, "DELETE ROOM", first.Token, "", "owner"},
		{404, "GET /api/rooms/222222", "", "", "no such room"},
		{404, "GET /r/page/none.js", "", "", "no such file"},
		{409, "POST ROOM/seats", "", `{"seat":2,"name":"a"}`, "computer"},
		{413, "POST ROOM/seats", "", strings.Repeat(" ", 64<<10+1), "65536"},
		{422, "POST ROOM/undo", r.owner, throw, "undo"},
		{422, "POST ROOM/rematch", r.owner, throw, "not over"},
		{422, "POST ROOM/table", r.owner, `{"revision":0,"action":"pass"}`, "real sticks"},
		{422, "POST ROOM/table", r.owner, `{"revision":0,"action":"mo"}`, "different moves"},
	} {
		refusal := decoded[room.Refusal](t, r.expect(c.status, c.route, c.token, c.body))
		if !strings.Contains(refusal.Cause, c.cause) || r.text() != before {
			t.Errorf("%s %.60s: %q, and then %s", c.route, c.body, refusal.Cause, r.text())
		}
	}
}

func TestTheRoomSaysWhatToDraw(t *testing.T) {
	r := newRig(t).open(`{"game":"yutnori","options":{"rules":{"pieces":2,"marks":"jump=3-2"},"realSticks":true,"sides":[{},{}]}}`)
	r.play(r.owner, "gae gae:w-2")
	r.play(r.join(1, "할머니").Token, "geol")
	for _, want := range []string{
		`"revision":3,`, `"moves":["gae","gae:w-2","geol"]`, `"position":"w,2/w,w 2 geol move"`, `"pieces":[["w","2"],["w","w"]]`,
		`"turn":1,"thrower":"할머니","actions":["geol:w-3"]`, `"bank":["geol"]`, `"marks":[{"at":"3","kind":"jump","to":"2"}]`,
		`"from":"w","to":"3","route":["1","2","3"],"count":1,"caught":1,"effect":"catch","mark":{"at":"3","kind":"jump","to":"2"},"again":true`,
		`{"number":3,"seat":1,"by":"할머니","action":"geol","kind":"throw","throw":"geol"}`, `{"people":[],"open":false,"hosted":true}`,
	} {
		if !strings.Contains(r.text(), want) {
			t.Errorf("no %s in %s", want, r.text())
		}
	}

	r.open(duel).play(r.owner, "1 4 2 5 3")
	for _, want := range []string{`"position":"xxx/oo./..."`, `"winner":0`, `"line":["1","2","3"]`, `"turn":null,"actions":[]`} {
		if !strings.Contains(r.text(), want) {
			t.Errorf("no %s in %s", want, r.text())
		}
	}
}

func TestASecondTapIsPlayedOnce(t *testing.T) {
	r := newRig(t).open(twoSides)
	tap := r.current("throw")
	r.expect(200, "POST ROOM/actions", r.owner, tap)
	r.expect(409, "POST ROOM/actions", r.owner, tap)
	if moves := r.view().Moves; len(moves) != 1 {
		t.Errorf("moves %q", moves)
	}
}

func TestWhoASideTakes(t *testing.T) {
	r := newRig(t).open(duel)
	again := `{"seat":0,"name":"a","key":"0123456789abcdef"}`
	if a, b := r.expect(201, "POST ROOM/seats", "", again), r.expect(201, "POST ROOM/seats", "", again); !slices.Equal(a, b) {
		t.Errorf("a repeated request got %s after %s", b, a)
	}
	r.expect(409, "POST ROOM/seats", "", `{"seat":0,"name":"b"}`)

	r.open(ownSticks)
	var team []room.Pass
	for i := range 12 {
		team = append(team, r.join(0, fmt.Sprint(i)))
	}
	r.expect(409, "POST ROOM/seats", "", `{"seat":0,"name":"thirteenth"}`)
	r.play(team[5].Token, "do do:w-1")
	late := r.join(1, "late")
	r.expect(409, "POST ROOM/seats", "", `{"seat":1,"name":"later"}`)
	r.expect(200, "POST ROOM/seats/1/open", r.owner, "")
	r.join(1, "later")
	r.expect(409, "POST ROOM/seats", "", `{"seat":1,"name":"latest"}`)
	r.play(late.Token, "gae gae:w-2")
	if v := r.view(); v.Revision != 4 || v.Thrower != "1" {
		t.Errorf("revision %d, and the throw is %q's", v.Revision, v.Thrower)
	}
}

func TestGuestsJoinTheTeamOfTheSetUp(t *testing.T) {
	r := newRig(t).open(`{"game":"yutnori","options":{"rules":{"pieces":4},"sides":[{"members":["1","2","3","4","5","6","a","b","c","d","e","f"]},{}]}}`)
	r.join(0, "f")
	r.expect(409, "POST ROOM/seats", "", `{"seat":0,"name":"g"}`)
	if team := strings.Join(r.view().Seats[0].Team, ""); team != "123456abcdef" {
		t.Errorf("team %q", team)
	}
}

func TestTheOwnerTakesOverAndEveryoneIsTold(t *testing.T) {
	r := newRig(t).open(duel)
	x, o := r.join(0, "x"), r.join(1, "o")
	views, _ := r.follow("")
	r.until(views, func(room.View) bool { return true })
	r.play(x.Token, "5")
	r.expect(200, fmt.Sprint("DELETE ROOM/people/", o.Person), r.owner, "")
	r.expect(401, "POST ROOM/actions", o.Token, r.current("1"))
	r.play(r.owner, "1")
	r.expect(200, "POST ROOM/undo", r.owner, r.current(""))
	r.expect(200, "POST ROOM/seats/1/computer", r.owner, "")
	r.expect(409, "POST ROOM/seats/0/computer", r.owner, "")
	r.until(views, func(v room.View) bool { return len(v.Moves) == 2 && v.Seats[1].Computer != "" })
	r.expect(200, "DELETE ROOM", r.owner, "")

	var kinds []room.NoticeKind
	for _, notice := range r.until(views, func(v room.View) bool { return v.Closed }).Notices {
		kinds = append(kinds, notice.Kind)
	}
	if _, more := <-views; more || !slices.Equal(kinds, []room.NoticeKind{room.Removed, room.Undone, room.HandedOn, room.Closed}) {
		t.Errorf("notices %q; the stream went on: %v", kinds, more)
	}
	r.expect(404, "GET ROOM", "", "")
	r.restart()
	r.expect(404, "GET ROOM", "", "")
}

func TestALobbyHoldsTheComputers(t *testing.T) {
	r := newRig(t).open(`{"game":"tictactoe","lobby":true,"options":{"size":3,"line":3,"computer":"easy","computerMark":"x"}}`)
	r.restart()
	views, _ := r.follow("")
	if v := <-views; !v.Lobby || len(v.Moves) > 0 {
		t.Errorf("in the lobby: %+v", v)
	}
	r.expect(200, "POST ROOM/start", r.owner, "")
	r.until(views, func(v room.View) bool { return len(v.Moves) == 1 })
}

func TestPresenceFollowsTheStream(t *testing.T) {
	r := newRig(t).open(duel)
	guest := r.join(0, "a")
	isPresent := func(want bool) func(room.View) bool {
		return func(v room.View) bool { return v.Seats[0].People[0].Present == want }
	}
	views, _ := r.follow("")
	r.until(views, isPresent(false))
	_, sleep := r.follow(guest.Token)
	r.until(views, isPresent(true))
	sleep()
	r.until(views, isPresent(false))
}

func TestNoAnswerHoldsASecret(t *testing.T) {
	r := newRig(t).open(`{"game":"yutnori","options":{"rules":{"pieces":1},"realSticks":true,"sides":[{},{},{}]}}`)
	guest := r.join(1, "a")
	storedSeed := func() string {
		data, _ := r.files.Read("rooms/" + r.code + ".json")
		return string(regexp.MustCompile(`"seed":"(\d+)"`).FindSubmatch(data)[1])
	}
	seeds := map[string]bool{}
	expectSecret := func() {
		t.Helper()
		for _, secret := range []string{r.owner, guest.Token, storedSeed()} {
			if strings.Contains(r.text(), secret) {
				t.Errorf("%s is in %s", secret, r.text())
			}
		}
		if seeds[storedSeed()] {
			t.Error("a game goes on with a seed that was told")
		}
	}
	finish := func(actions string) {
		t.Helper()
		r.play(r.owner, actions)
		if seeds[storedSeed()] = true; fmt.Sprint(r.view().Seed) != storedSeed() {
			t.Errorf("a finished game tells seed %d", r.view().Seed)
		}
	}
	expectSecret()
	finish("mo yut geol mo:w-5 geol:5-23 yut:23-f")
	r.expect(200, "POST ROOM/undo", r.owner, r.current(""))
	expectSecret()
	finish("yut:23-f")
	r.expect(200, "POST ROOM/table", r.owner, r.current("play-on"))
	expectSecret()
	r.expect(200, "POST ROOM/table", r.owner, r.current("pass"))
	finish("mo yut geol mo:w-5 geol:5-23 yut:23-f")
	r.expect(200, "POST ROOM/rematch", r.owner, r.current(""))
	expectSecret()
}

func TestACodeIsReadInAnyCaseAndServesThePage(t *testing.T) {
	r := newRig(t, func(c *server.Config) { c.Initials = "k" }).open(duel)
	if !regexp.MustCompile(`^K[2-9A-HJKMNP-Z]{5}$`).MatchString(r.code) {
		t.Errorf("code %q", r.code)
	}
	page := r.expect(200, "GET /r/"+strings.ToLower(r.code), "", "")
	if wrong := r.expect(404, "GET /r/222222", "", ""); !slices.Equal(page, wrong) || !strings.HasPrefix(string(page), "<!doctype") {
		t.Errorf("the page is %q, and for a wrong code %q", page, wrong)
	}
	if script := r.call("GET /r/page/main.js", "", ""); !strings.HasPrefix(script.Header().Get("Content-Type"), "text/javascript") {
		t.Errorf("a script is served as %v", script.Header())
	}
}

func TestTheAppsOwnServerMakesNoRoomsForVisitors(t *testing.T) {
	newRig(t, func(c *server.Config) { c.Public = false }).expect(404, "POST /api/rooms", "", duel)
}

func TestLinks(t *testing.T) {
	for text, want := range map[string]string{
		"192.168.0.5:41873/r/k7m2qx":                         "http://192.168.0.5:41873/r/K7M2QX",
		"HTTP://192.168.0.5:41873/R/K7M2QX/":                 "http://192.168.0.5:41873/r/K7M2QX",
		"들어와요! <https://Example.org/yut/r/K7M2QX?from=chat>": "https://example.org/yut/r/K7M2QX",
		"example.org/r/K7M2QX.":                              "https://example.org/r/K7M2QX",
		"http://[::1]:80/r/K7M2QX":                           "http://[::1]:80/r/K7M2QX",
		"K7M2QX":                                             "",
		"/r/K7M2QX":                                          "",
		"example.org/r/K7M2Q0":                               "",
		"example.org/r/K70M2Q":                               "",
		"file:///r/K7M2QX":                                   "",
	} {
		if link, ok := room.ParseLink(text); ok != (want != "") || ok && link.String() != want {
			t.Errorf("%q gave %v, %v", text, link, ok)
		}
	}
}

func FuzzBodies(f *testing.F) {
	routes := []string{"/api/rooms", "ROOM/seats", "ROOM/watchers", "ROOM/actions", "ROOM/undo", "ROOM/rematch", "ROOM/table"}
	for route := range routes {
		for _, body := range []string{
			duel, ownSticks, `{"seat":1,"name":"할머니","key":"0123456789abcdef"}`, `{"revision":2,"action":"do"}`, `{"revision":2,"action":"put1:1-f"}`, `null`,
			`{"game":"yutnori","lobby":true,"moves":["do","pass"],"options":{"rules":{"pieces":1,"places":true,"marks":"pit=29,jump=7-23"},"realSticks":true,
			"series":{"bestOf":3},"missions":[{"at":4,"text":"a"}],"sides":[{"members":["a","b"],"rota":[1]},{},{"computer":"random"}]}}`,
		} {
			f.Add(uint8(route), []byte(body))
		}
	}
	f.Fuzz(func(t *testing.T, route uint8, body []byte) {
		r := newRig(t, func(c *server.Config) { c.Hurried = false }).open(ownSticks)
		r.play(r.owner, "do do:w-1")
		before := r.text()
		answer := r.call("POST "+routes[int(route)%len(routes)], r.owner, string(body))
		after := r.text()
		if answer.Code >= 500 || !json.Valid(answer.Body.Bytes()) || answer.Code >= 400 && after != before {
			t.Fatalf("%d %s", answer.Code, answer.Body)
		}
		if pass := decoded[room.Pass](t, answer.Body.Bytes()); answer.Code == 201 && pass.Code != "" {
			r.code = pass.Code
			after = r.text()
		}
		if r.restart(); r.text() != after {
			t.Fatalf("%s came back as %s", after, r.text())
		}
	})
}

func FuzzLink(f *testing.F) {
	f.Add("see <https://example.org/a b/r/K7M2QX?x>")
	f.Fuzz(func(t *testing.T, text string) {
		link, ok := room.ParseLink(text)
		if ok && !strings.HasPrefix(link.Origin, "http") {
			t.Errorf("%q gave %v", text, link)
		}
	})
}
