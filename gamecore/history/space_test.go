package history

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"madang/gamecore/store"
)

// quota holds so many bytes, and like a browser always lets a file shrink.
type quota struct {
	store.Files
	free int
}

func (q *quota) Write(name string, data []byte) error {
	old, _ := q.Read(name)
	growth := len(data) - len(old)
	if growth > q.free {
		return store.ErrQuota
	}
	q.free -= growth
	return q.Files.Write(name, data)
}

func (q *quota) Remove(name string) error {
	old, _ := q.Read(name)
	q.free += len(old)
	return q.Files.Remove(name)
}

// longGame is about as long, and packs about as well, as one of four sides.
func longGame(n int) []byte {
	random, moves := rand.New(rand.NewPCG(uint64(n), 0)), make([]string, 240)
	for i := range moves {
		moves[i] = []string{`"do"`, `"gae"`, `"geol"`, `"do:w-1"`, `"gae:w-2"`, `"geol:w-3"`}[random.IntN(6)]
	}
	return fmt.Appendf(nil, `{"started":"2027-02-07T10:00:00Z","seed":"%d","moves":[%s]}`, n, strings.Join(moves, ","))
}

// crowded is a history that filled its quota to the last byte, with nothing packed.
type crowded struct {
	Shelf
	files    *quota
	games    int
	troubles []store.Trouble
}

func newCrowded(games int) *crowded {
	c := &crowded{files: &quota{store.Memory(), 1 << 30}}
	c.Shelf = Shelf{store.New(c.files, func(p store.Problem) { c.troubles = append(c.troubles, p.Trouble) }), "game"}
	for range games {
		c.finishGame()
	}
	c.files.free = 0
	FreeSpace(c.Store, "unplayed", "game")
	return c
}

func (c *crowded) finishGame() {
	c.Add(Entry{Ended: time.Unix(int64(c.games), 0), Score: c.games}, longGame(c.games))
	c.games++
}

// saves tells whether a game in progress reached the files.
func (c *crowded) saves(size int) bool {
	c.Store.Save("game.save.json", func() ([]byte, error) { return make([]byte, size), nil })
	stored, _ := c.files.Read("game.save.json")
	return len(stored) == size
}

// check checks that every game is listed, and returns how many of the oldest have lost their record.
func (c *crowded) check(t *testing.T, want ...store.Trouble) (dropped int) {
	t.Helper()
	entries := c.Entries(t.Context())
	slices.Reverse(entries)
	for n, entry := range entries {
		if entry.RecordDropped && n == dropped && c.Record(entry) == nil {
			dropped++
		} else if !bytes.Equal(c.Record(entry), longGame(n)) {
			t.Errorf("game %d is %+v, with the record %.40s", n, entry, c.Record(entry))
		}
	}
	if len(entries) != c.games || !slices.Equal(c.troubles, want) {
		t.Errorf("%d of %d games are listed, with the troubles %v", len(entries), c.games, c.troubles)
	}
	return dropped
}

func TestPackingMakesRoomAndLosesNothing(t *testing.T) {
	c := newCrowded(60)
	for range 60 {
		if !c.saves(2000 + c.games) {
			t.Fatalf("game %d was not saved", c.games)
		}
		c.finishGame()
	}
	if dropped := c.check(t); dropped > 0 || c.Store.Unsaved() {
		t.Errorf("%d records were dropped, or a write still waits", dropped)
	}
}

func TestTheGameInProgressComesBeforeHistory(t *testing.T) {
	c := newCrowded(20)
	for !c.Store.Unsaved() {
		c.finishGame()
	}
	if dropped := c.check(t, store.Full); dropped > 0 {
		t.Errorf("%d records were dropped for a finished game", dropped)
	}
	if !c.saves(c.files.free + 600) {
		t.Error("the game in progress was not saved")
	}
	if dropped := c.check(t, store.Full); dropped < 1 || dropped > 3 {
		t.Errorf("%d records were dropped for 600 bytes", dropped)
	}

	c.Clear()
	c.games = 0
	c.finishGame()
	if c.check(t, store.Full); c.Store.Unsaved() {
		t.Error("clearing made no room")
	}
}

func TestThePlayerIsToldOfADroppedRecord(t *testing.T) {
	c := newCrowded(20)
	for size := 0; len(c.troubles) == 0; size += 500 {
		if !c.saves(size) {
			t.Fatalf("%d bytes were not saved", size)
		}
	}
	if dropped := c.check(t, store.Full); dropped < 1 || dropped > 2 {
		t.Errorf("%d records were dropped before the warning", dropped)
	}
}

func TestNothingIsDroppedForASaveThatCannotFit(t *testing.T) {
	c := newCrowded(20)
	const newer = `{"version":3,"data":{"record":[1]}}`
	if err := c.files.Files.Write("history/unplayed/newer.json", []byte(newer)); err != nil {
		t.Fatal(err)
	}
	if c.saves(1<<20) || c.check(t, store.Full) > 0 {
		t.Error("records were dropped")
	}
	if got, _ := c.files.Read("history/unplayed/newer.json"); string(got) != newer {
		t.Errorf("a newer version's entry became %s", got)
	}
}

func TestADamagedSaveIsSetAsideInAFullStore(t *testing.T) {
	c := newCrowded(20)
	if err := c.files.Files.Write("game.save.json", []byte("damaged")); err != nil {
		t.Fatal(err)
	}
	store.Document[int]{Name: "game.save.json", Version: 1}.Load(c.Store, func() int { return 0 })
	if !c.saves(2000) || c.check(t, store.Damaged) > 0 {
		t.Error("the next game was not saved, or cost a record")
	}
}

func BenchmarkMakingRoom(b *testing.B) {
	for range b.N {
		b.StopTimer()
		c := newCrowded(2000)
		b.StartTimer()
		if !c.saves(2000) {
			b.Fatal("not saved")
		}
	}
}
