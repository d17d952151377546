package room_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"madang/gamecore/room"
	"madang/gamecore/room/server"
	"madang/gamecore/store"
)

func TestARestartKeepsTheRoomAndItsTokens(t *testing.T) {
	r := newRig(t).open(ownSticks)
	guest := r.join(0, "<img src=x onerror=alert(1)>")
	r.play(guest.Token, "yut do")
	r.expect(200, "POST ROOM/undo", r.owner, r.current(""))
	before := r.text()
	if r.restart(); r.text() != before {
		t.Errorf("%s came back as %s", before, r.text())
	}
	r.play(guest.Token, "gae")
}

func TestAStoredRoomStillOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/v1/K7M2QX.json")
	if err != nil {
		t.Fatal(err)
	}
	var reported []store.Problem
	r := newRig(t, func(c *server.Config) { c.Report = func(p store.Problem) { reported = append(reported, p) } })
	files := map[string]string{"K7M2QX": string(sample), "222222": "{", "333333": strings.Replace(string(sample), `"version":1`, `"version":99`, 1)}
	for code, content := range files {
		if err := r.files.Write("rooms/"+code+".json", []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	r.restart()
	r.code = "K7M2QX"
	r.play("GUEST", "geol:w-3")
	if v := r.view(); v.Revision != 6 || v.Recent[2].By != "할머니" || v.Notices[0].Kind != room.Undone {
		t.Errorf("%s", r.text())
	}
	if names, _ := r.files.List("rooms"); len(names) != len(files) || r.server.Has("333333") {
		t.Errorf("of a damaged and a newer room, %q are left", names)
	}
	if want := []store.Problem{{Trouble: store.Damaged, Name: "rooms/222222.json.damaged-1"}, {Trouble: store.Newer, Name: "rooms/333333.json"}}; !slices.Equal(reported, want) {
		t.Errorf("reported %+v", reported)
	}
}

func TestVersion2OfARoomOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/v2/K7M2QX.json")
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t)
	if err := r.files.Write("rooms/K7M2QX.json", sample); err != nil {
		t.Fatal(err)
	}
	r.restart()
	r.code = "K7M2QX"
	r.play("GUEST", "geol:w-3")
	if v := r.view(); !v.NoCheers || len(v.Others) != 1 || v.Others[0].Face != "tiger" || v.Recent[0].By != "할머니" {
		t.Errorf("%s", r.text())
	}
}

func TestAStoredRoundIsStillTold(t *testing.T) {
	sample, err := os.ReadFile("testdata/v1/past/WR2YKT-1.json")
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t).open(duel)
	r.nextDuel()
	if err := r.files.Write("rooms/past/"+r.code+"-1.json", sample); err != nil {
		t.Fatal(err)
	}
	if v := decoded[room.View](r, r.expect(200, "GET ROOM/rounds/1", "", "")); v.Position != "xxx/oo./..." {
		t.Errorf("the round is %+v", v)
	}
}

func TestAMoveThatIsNotOnDiskIsNotMade(t *testing.T) {
	r := newRig(t).open(duel)
	before, tap := r.text(), r.current("5")
	r.files.failing.Store(true)
	r.expect(503, "POST ROOM/actions", r.owner, tap)
	r.expect(503, "POST ROOM/seats", "", `{"seat":0,"name":"a"}`)
	r.expect(503, "POST /api/rooms", "", duel)
	if r.text() != before {
		t.Errorf("the room became %s", r.text())
	}
	r.files.failing.Store(false)
	r.expect(200, "POST ROOM/actions", r.owner, tap)
	if v := r.view(); v.Revision != 1 || len(v.Seats[0].People) > 0 {
		t.Errorf("the room became %s", r.text())
	}
}

func TestARoomExpiresAfterItsLastChange(t *testing.T) {
	r := newRig(t).open(duel)
	expiry := r.config.Limits.Expiry
	r.now = r.now.Add(expiry)
	r.play(r.owner, "5")
	r.now = r.now.Add(expiry)
	r.server.Tidy()
	r.expect(200, "GET ROOM", "", "")
	r.now = r.now.Add(time.Second)
	r.server.Tidy()
	r.expect(404, "GET ROOM", "", "")
	if names, _ := r.files.List("rooms"); len(names) > 0 {
		t.Errorf("%q are left", names)
	}
}

func TestGuessingCodesLocksOutNoPlayer(t *testing.T) {
	r := newRig(t, func(c *server.Config) { c.Limits.WrongCodes = 2 }).open(duel)
	r.from = "[::1]:1"
	r.expect(404, "GET /api/rooms/222222", "", "")
	r.expect(404, "GET /r/222222", "", "")
	r.expect(429, "GET /api/rooms/222222", "", "")
	r.expect(429, "GET ROOM", "", "")
	r.expect(200, "GET ROOM", r.owner, "")
	r.from = "127.0.0.2:1"
	r.expect(200, "GET ROOM", "", "")
	r.from = "[::1]:2"
	r.server.Tidy()
	r.expect(200, "GET ROOM", "", "")
}

func TestRoomsAndStreamsAreLimited(t *testing.T) {
	r := newRig(t, func(c *server.Config) {
		c.Limits.Rooms, c.Limits.RoomsPerAddress, c.Limits.StreamsPerRoom, c.Limits.StreamsPerAddress = 2, 1, 1, 1
	}).open(duel)
	r.expect(429, "POST /api/rooms", "", duel)
	r.expect(200, "DELETE ROOM", r.owner, "")
	r.open(duel)
	views, _ := r.follow("")
	<-views
	r.expect(429, "GET ROOM/events", "", "")
	r.from = "127.0.0.2:1"
	r.open(duel)
	if _, err := r.client(wire{r.handler}).Look(t.Context()); err != nil {
		t.Fatal(err)
	}
	if second, _ := r.follow(""); (<-second).Code != "" {
		t.Error("one address has a second stream")
	}
	r.from = "127.0.0.3:1"
	r.expect(429, "POST /api/rooms", "", duel)
}

func TestOnlyAProxyNamesTheVisitor(t *testing.T) {
	for _, proxied := range []bool{false, true} {
		r := newRig(t, func(c *server.Config) { c.Proxied, c.Limits.RoomsPerAddress = proxied, 1 })
		made := 0
		for _, hops := range []string{"127.0.0.9, 127.0.0.2", "127.0.0.8, 127.0.0.2", "127.0.0.3"} {
			request := r.request("POST /api/rooms", "", duel)
			request.Header.Set("X-Forwarded-For", hops)
			if response, _ := (wire{r.handler}).RoundTrip(request); response.Body.Close() == nil && response.StatusCode == 201 {
				made++
			}
		}
		if want := map[bool]int{false: 1, true: 2}[proxied]; made != want {
			t.Errorf("proxied %v: %d rooms", proxied, made)
		}
	}
}

func TestASlowReaderHoldsUpNobodyAndEndsOnThePresent(t *testing.T) {
	r := newRig(t).open(duel)
	stalled, _ := wire{r.handler}.RoundTrip(r.request("GET ROOM/events", "", "").WithContext(t.Context()))
	for range 100 {
		r.play(r.owner, "5")
		r.expect(200, "POST ROOM/undo", r.owner, r.current(""))
	}
	r.expect(200, "DELETE ROOM", r.owner, "")
	events := eventsOf(stalled.Body)
	var last room.View
	count := 0
	for event := range events {
		last, count = decoded[room.View](t, event), count+1
	}
	if count > 20 || last.Revision != 200 || !last.Closed {
		t.Errorf("%d events, to revision %d", count, last.Revision)
	}
}
