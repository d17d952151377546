package saves_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"madang/gamecore/history"
	"madang/gamecore/internal/gametest"
	"madang/gamecore/match"
	"madang/gamecore/people"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
)

func TestARetryLeavesTheTallyAlone(t *testing.T) {
	friend := openGrid(t, store.Memory())
	playSeries(friend, oWins, oWins, oWins, oWins, oWins)
	tb := openGrid(t, store.Memory())
	playSeries(tb, xWins)
	old := tb.copied()
	playSeries(tb, xWins, oWins, drawn)
	for _, game := range []*tictactoe.Record{old, friend.copied()} {
		tb.must(tb.PlayOn(game, 4))
		checkTally(tb, 2, 1, 1)
		tb.play(2)
		checkTally(tb, 2, 1, 1)
	}
	tb.checkCounted(4, 6)
	tb.must(tb.Rematch())
	tb.play(xWins...) // but O starts now
	checkTally(tb, 2, 2, 1)
	tb.checkCounted(5, 7)
}

func TestARetryLeavesTheStatisticsAlone(t *testing.T) {
	files := store.Memory()
	tb := openYut(t, files)
	tb.must(tb.Start(againstGreedy()))
	tb.finish()
	before := tb.entries()
	tb.must(tb.PlayOn(tb.Game(), len(tb.Game().Moves())-1))
	tb = openYut(t, files)
	tb.must(tb.BringBack())
	tb.finish()
	after := tb.entries()
	counted := slices.DeleteFunc(slices.Clone(after), func(e history.Entry) bool { return e.Practice })
	if len(after) != 2 || !reflect.DeepEqual(counted, before) || !slices.Equal(history.ByKind(after), history.ByKind(before)) {
		t.Errorf("%+v became %+v", before, after)
	}
}

func TestAFriendsGameIsPracticeEvenFromItsLastMove(t *testing.T) {
	friend := openGrid(t, store.Memory())
	playSeries(friend, drawn, drawn, xWins[:4])
	tb := openGrid(t, store.Memory())
	tb.must(tb.PlayOn(friend.copied(), 4))
	tb.play(2)
	checkTally(tb, 0, 0, 0)
	tb.checkCounted(0, 1)
}

func TestPracticeNeverDisplacesARealGame(t *testing.T) {
	files := store.Memory()
	tb := openGrid(t, files)
	playSeries(tb, xWins)
	finished := tb.Game()
	playSeries(tb, oWins[:3])
	mine := tb.encoded()
	for _, moves := range []int{3, 4} {
		tb.must(tb.PlayOn(finished, moves))
	}
	tb.play(2)
	tb.must(tb.Rematch())
	tb.play(0)
	if reopened := openGrid(t, files).encoded(); reopened != mine || !tb.Game().Practice {
		t.Errorf("the player's game is %s, want %s", reopened, mine)
	}
}

func TestANewGameAfterARetryTakesNoTallyFromAnotherSetUp(t *testing.T) {
	tb := openGrid(t, store.Memory())
	playSeries(tb, xWins, xWins, xWins)
	tb.must(tb.PlayOn(tb.Game(), 4))
	tb.must(tb.Start(tictactoe.Options{Size: 3, Line: 3, Computer: tictactoe.Perfect, ComputerMark: tictactoe.X}))
	checkTally(tb, 0, 0, 0)
}

func TestARetryIsStillPracticeAfterItIsShared(t *testing.T) {
	tb := openGrid(t, store.Memory())
	playSeries(tb, xWins)
	tb.must(tb.PlayOn(tb.Game(), 4))
	tb.must(tb.PlayOn(tb.copied(), 4))
	tb.play(2)
	checkTally(tb, 1, 0, 0)
	tb.checkCounted(1, 2)
}

func TestOnlyAnotherSetUpStartsTheTallyAfresh(t *testing.T) {
	tb := openGrid(t, store.Memory())
	playSeries(tb, xWins, oWins[:2])
	tb.must(tb.Start(tictactoe.Options{Size: 3, Line: 3, ComputerMark: tictactoe.X}))
	checkTally(tb, 1, 0, 0)
	tb.must(tb.Start(tictactoe.Options{Size: 4, Line: 3, Tally: tictactoe.Tally{X: 9}}))
	checkTally(tb, 0, 0, 0)
}

func TestAReplacedGameComesBackAfterARestart(t *testing.T) {
	files := store.Memory()
	tb := openGrid(t, files)
	playSeries(tb, xWins, oWins[:3])
	mine := tb.encoded()
	tb.must(tb.Start(easyFirst))
	tb.must(tb.Start(tictactoe.Options{Size: 4, Line: 4})) // a game with no move replaces nothing
	tb.play(5)
	other := tb.encoded()
	for _, want := range []string{mine, other, mine} {
		tb = openGrid(t, files)
		tb.must(tb.BringBack())
		if tb.encoded() != want {
			t.Errorf("brought back %s, want %s", tb.encoded(), want)
		}
	}
}

func TestBringingAGameBackKeepsTheWinsSince(t *testing.T) {
	files := store.Memory()
	tb := openGrid(t, files)
	playSeries(tb, drawn, oWins[:5], xWins, xWins)
	tb.must(tb.BringBack())
	tb = openGrid(t, files)
	tb.play(oWins[5])
	checkTally(tb, 2, 1, 1)
	tb.checkCounted(4, 4)
	tb.checkRefused(match.ErrNoGame, tb.BringBack)
}

func TestAGameThatEndedElsewhereComesBackAsPractice(t *testing.T) {
	tb := openGrid(t, store.Memory())
	playSeries(tb, xWins[:4])
	tb.slot.KeepHosted("K7M2QX", 1, tb.Game())
	tb.play(2)
	tb.must(tb.BringBack())
	tb.play(8, 5)
	checkTally(tb, 1, 0, 0)
	tb.checkCounted(1, 2)
}

func TestAStaleCopyPicksUpTheNewerGame(t *testing.T) {
	for name, act := range map[string]func(*gridTable) error{
		"a move":    func(tb *gridTable) error { return tb.Act(tb.action(0)) },
		"Undo":      (*gridTable).Undo,
		"a rematch": (*gridTable).Rematch,
	} {
		files := store.Memory()
		one := openGrid(t, files)
		playSeries(one, xWins[:2])
		stale := openGrid(t, files)
		playSeries(one, xWins, xWins)
		if err := act(stale); !errors.Is(err, match.ErrStale) || stale.events[len(stale.events)-1].Change != match.Opened {
			t.Errorf("%s: %v, with the events %+v", name, err, stale.events)
		}
		if stale.encoded() != one.encoded() || openGrid(t, files).encoded() != one.encoded() {
			t.Errorf("%s left %s", name, stale.encoded())
		}
		checkTally(stale, 2, 0, 0)
	}
}

func TestANewGameInAStaleCopyKeepsTheOthersGameAndTally(t *testing.T) {
	files := store.Memory()
	one := openGrid(t, files)
	playSeries(one, drawn)
	stale := openGrid(t, files)
	playSeries(one, xWins, oWins[:3])
	stale.must(stale.Start(twoPeople))
	checkTally(stale, 1, 0, 1)
	stale.must(stale.BringBack())
	if stale.encoded() != one.encoded() {
		t.Errorf("brought back %s", stale.encoded())
	}
}

func TestAKillAsAGameEndsCountsItOnce(t *testing.T) {
	reopenedFiled := false
	for changes, killed := 0, true; killed; changes++ {
		files := gametest.NewMortal(store.Memory())
		tb := openGrid(t, files)
		playSeries(tb, xWins[:4])
		files.ChangesLeft = changes
		tb.play(2)
		killed = files.Killed()

		tb = openGrid(t, files.Files)
		winner := tictactoe.X
		if !tb.Game().State().Over() {
			reopenedFiled = reopenedFiled || len(tb.entries()) > 0
			tb.play(8, 5)
			winner = tictactoe.O
		}
		if entries := tb.entries(); len(entries) != 1 || entries[0].Winner != int(winner) {
			t.Errorf("killed after %d changes, and won by %v: %+v", changes, winner, entries)
		}
	}
	if !reopenedFiled {
		t.Error("no kill fell between filing and saving")
	}
}

func TestAKillAsAGameIsReplacedLosesNothing(t *testing.T) {
	for changes, killed := 0, true; killed; changes++ {
		files := gametest.NewMortal(store.Memory())
		tb := openGrid(t, files)
		playSeries(tb, xWins[:4])
		mine := tb.encoded()
		files.ChangesLeft = changes
		tb.must(tb.Start(easyFirst))
		killed = files.Killed()

		tb = openGrid(t, files.Files)
		if tb.encoded() != mine {
			tb.must(tb.BringBack())
		}
		if tb.encoded() != mine {
			t.Errorf("killed after %d changes, the game is %s", changes, tb.encoded())
		}
	}
}

// fullDisk takes no write while it is full.
type fullDisk struct {
	store.Files
	full bool
}

func (d *fullDisk) Write(name string, data []byte) error {
	if d.full {
		return store.ErrQuota
	}
	return d.Files.Write(name, data)
}

// warnings counts what the store reports.
type warnings struct {
	*testing.T
	count int
}

func (w *warnings) Errorf(string, ...any) { w.count++ }

func TestAWinOnAFullDiskIsKeptOnceThereIsRoom(t *testing.T) {
	for name, goOn := range map[string]func(*gridTable){
		"playing on": func(tb *gridTable) { tb.must(tb.Rematch()) },
		"quitting":   func(tb *gridTable) { tb.shelf.Store.Flush() },
	} {
		disk, warned := &fullDisk{Files: store.Memory()}, &warnings{T: t}
		tb := openGrid(warned, disk)
		playSeries(tb, xWins[:2])
		disk.full = true
		tb.play(xWins[2:]...)
		disk.full = false
		goOn(tb)
		reopened := openGrid(t, disk)
		reopened.checkCounted(1, 1)
		if reopened.encoded() != tb.encoded() || warned.count != 1 {
			t.Errorf("%s saved %s, after %d warnings", name, reopened.encoded(), warned.count)
		}
	}
}

func TestAComputerBearsNoTeamsName(t *testing.T) {
	tb, options := openYut(t, store.Memory()), againstGreedy()
	options.Sides[1].Name, options.Sides[1].Members = "Cousins", people.AllNamed("Mina")
	tb.must(tb.Start(options))
	if sides := tb.Game().Options().Sides; !reflect.DeepEqual(sides, againstGreedy().Sides) || options.Sides[1].Name != "Cousins" {
		t.Errorf("the game seats %+v, and the set-up %+v", sides, options.Sides)
	}
}
