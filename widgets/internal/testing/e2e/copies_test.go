//go:build e2e && linux

package e2e

import (
	"strings"
	"sync"
	"testing"
)

// twoCopies opens one game of tic-tac-toe in two windows, on one folder.
func twoCopies(t *testing.T) (first, second *seat) {
	data := t.TempDir()
	first, second = newSeat(t, desktop, data), newSeat(t, desktop, data)
	first.write("tictactoe.setup.json", twoPeople)
	first.open("tictactoe")
	savedTicTacToe(first)
	second.open("tictactoe")
	return first, second
}

// typeUntilMoves repeats a key until the saved game has a number of moves.
func (s *seat) typeUntilMoves(key string, moves int) {
	s.Helper()
	s.await("the key "+key, func() bool {
		s.do("key %s", key)
		return s.soon(func() bool { return len(savedTicTacToe(s).Moves()) == moves })
	})
}

func TestAStaleCopyPicksUpTheNewerGame(t *testing.T) {
	const wins = 2
	first, stale := twoCopies(t)
	for range wins {
		for i, key := range strings.Fields("1 4 2 5 3") {
			first.typeUntilMoves(key, i+1)
		}
		first.typeUntilMoves("Return", 0)
	}
	stale.typeUntilMoves("9", 1)
	if tally := savedTicTacToe(stale).Options().Tally; tally.X+tally.O != wins || len(stale.history("tictactoe")) != wins {
		t.Errorf("tally %+v, history %v", tally, stale.history("tictactoe"))
	}
}

func TestTwoCopiesAtOnceDamageNothing(t *testing.T) {
	first, second := twoCopies(t)
	var playing sync.WaitGroup
	for s, keys := range map[*seat]string{first: " 1 2 3 4 5 6 7 8 9 Return", second: " 9 8 7 6 5 4 3 2 1 Return"} {
		playing.Add(1)
		go func() {
			defer playing.Done()
			if _, err := s.display.Do("key" + strings.Repeat(keys, 30)); err != nil {
				t.Error(err)
			}
		}()
	}
	playing.Wait()
	first.await("a finished game", func() bool { return len(first.history("tictactoe")) > 0 })
	first.kill()
	second.kill()
	savedTicTacToe(first)
	first.checkNothingDamaged()
}
