//go:build e2e && linux

package e2e

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/testing/xvfb"
)

var kills = flag.Int("kills", 6, "how often to kill the app")

const twoPeople = `{"version":1,"data":{"options":{"size":3,"line":3}}}`

// movesToWin is the length of the tic-tac-toe game that the killer's keys play.
const movesToWin = 7

// killable is a game that keys can play for ever.
type killable struct {
	name string
	// progress returns the moves of the saved game as text, and the keys that make one more or start anew.
	progress func(*seat) (moves []string, over bool, keys string)
}

var killables = []killable{
	{"tictactoe", func(s *seat) (moves []string, over bool, keys string) {
		game := savedTicTacToe(s)
		for _, cell := range game.Moves() {
			moves = append(moves, string(rune('1'+cell)))
		}
		for cell := range tictactoe.Cell(9) {
			if game.State().At(cell) == tictactoe.None {
				keys = string(rune('1' + cell))
			}
		}
		return moves, game.State().Over(), keys
	}},
	{"yutnori", func(s *seat) (moves []string, over bool, keys string) {
		game := savedYutnori(s)
		for _, move := range game.Moves() {
			moves = append(moves, move.String())
		}
		return moves, game.State().Over(), "Right space"
	}},
}

// Each round opens the app, sees it accept moves, sends one more, and kills it
// around the moment at which that one is being saved. In every fourth, that move ends the game.
func TestKills(t *testing.T) {
	s := newSeat(t, desktop, t.TempDir())
	s.write("settings.json", `{"version":1,"data":{"motion":false}}`)
	s.write("tictactoe.setup.json", twoPeople)
	s.write("yutnori.setup.json", `{"version":1,"data":{"options":{"rules":{"pieces":2},"sides":[{},{}]}}}`)
	hand, err := s.display.NewHand()
	s.must(err)
	defer hand.Close()

	random, landed := rand.New(rand.NewPCG(1, 2)), 0
	ended := map[time.Time]bool{}
	for round := range *kills {
		game := killables[round%len(killables)]
		send := func() (before []string, over bool) {
			before, over, keys := game.progress(s)
			if over {
				keys = "z Return" // Return alone would be taken for drumming on the result
			}
			if over && game.name == "tictactoe" {
				ended[savedTicTacToe(s).Started] = true
				if filed := len(s.history(game.name)); filed != len(ended) {
					t.Fatalf("kill %d: %d games have ended, and History holds %d", round, len(ended), filed)
				}
			}
			s.must(hand.Send("key --delay 0 " + keys))
			return before, over
		}
		// follows tells whether the save is one move on from before, or that same game.
		follows := func(before []string, over bool) (moved, same bool) {
			now, _, _ := game.progress(s)
			return over && len(now) == 0 || len(now) == len(before)+1 && slices.Equal(now[:len(before)], before), slices.Equal(now, before)
		}
		s.open(game.name)
		var delay time.Duration
		isAimed := func() bool { return round%4 != 0 || len(savedTicTacToe(s).Moves()) == movesToWin-1 }
		for left := 2 + random.IntN(3); left > 0 || !isAimed(); left-- {
			start := time.Now()
			before, over := send()
			s.await("the reopened game to go on", func() bool { moved, _ := follows(before, over); return moved })
			delay = time.Since(start)
		}
		before, over := send()
		xvfb.Poll(time.Duration(random.Int64N(2*int64(delay))), func() bool { return false })
		s.kill()
		if moved, same := follows(before, over); moved {
			landed++
		} else if !same {
			t.Fatalf("kill %d: the save is not %v or one move on: %s", round, before, s.read(game.name+".save.json"))
		}
	}
	s.checkNothingDamaged()
	t.Logf("%d kills: %d reopened at the last move, %d at the one before", *kills, landed, *kills-landed)
}

func (s *seat) checkNothingDamaged() {
	for _, pattern := range []string{"*.damaged-*", "history/*/*.damaged-*"} {
		if damaged, _ := filepath.Glob(filepath.Join(s.data, pattern)); len(damaged) > 0 {
			s.Errorf("damaged: %v", damaged)
		}
	}
}
