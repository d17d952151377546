package saves_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/match"
	"madang/gamecore/people"
	"madang/gamecore/record"
	"madang/gamecore/store"
	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori"
)

func TestAnyPlayOfTicTacToe(t *testing.T) {
	options := rapid.Custom(func(t *rapid.T) tictactoe.Options {
		levels := []tictactoe.Level{tictactoe.Person, tictactoe.Easy, tictactoe.Medium, tictactoe.Perfect}
		return tictactoe.Options{
			Size: 3, Line: 3, Computer: rapid.SampledFrom(levels).Draw(t, "level"),
			ComputerMark: rapid.SampledFrom([]tictactoe.Mark{tictactoe.X, tictactoe.O}).Draw(t, "mark"),
		}
	})
	rapid.Check(t, func(t *rapid.T) { playAtRandom(t, openGrid, options) })
}

func TestAnyPlayOfYutnori(t *testing.T) {
	options := rapid.Custom(func(t *rapid.T) yutnori.Options {
		sides := []yutnori.Side{{}, {Name: "Kim", Members: people.AllNamed("Mina", "Jun")}, {Computer: yutnori.Random}, {Computer: yutnori.Beginner}}
		options := yutnori.Options{
			Rules: yutnori.Rules{Pieces: 1, Nak: rapid.Bool().Draw(t, "nak")},
			Sides: rapid.SliceOfN(rapid.SampledFrom(sides), 2, 4).Draw(t, "sides"),
		}
		options.OpeningThrow, options.RealSticks = rapid.Bool().Draw(t, "opening"), rapid.Bool().Draw(t, "sticks")
		return options
	})
	rapid.Check(t, func(t *rapid.T) { playAtRandom(t, openYut, options) })
}

// player acts at random, and keeps its own account of the match from the events alone.
type player[O record.Options[S], S record.State[S, M], M record.Move] struct {
	*table[O, S, M]
	files   store.Files
	running bool

	revision int
	state    S
	moves    []M
	// counted holds the seeds of the games that stand finished, practice apart.
	counted map[uint64]bool
	// seen are earlier games to play on from.
	seen []*record.Record[O, S, M]
}

func playAtRandom[O record.Options[S], S record.State[S, M], M record.Move](
	t *rapid.T, open func(reporter, store.Files) *table[O, S, M], options *rapid.Generator[O],
) {
	p := &player[O, S, M]{files: store.Memory(), counted: map[uint64]bool{}}
	p.table = open(t, p.files)
	defer p.Pause()
	p.Watch(p.follow)
	p.must(p.Start(options.Draw(t, "options")))
	t.Repeat(map[string]func(*rapid.T){
		"":           p.check,
		"act":        p.act,
		"finish":     p.finishGame,
		"wait":       p.wait,
		"pause":      p.togglePause,
		"undo":       p.undo,
		"rematch":    p.rematch,
		"play on":    p.playOn,
		"bring back": p.bringBack,
		"start":      func(t *rapid.T) { p.replaceBy(func() error { return p.Start(options.Draw(t, "options")) }) },
	})
	p.checkCounted(len(p.counted), len(p.entries()))
}

func (p *player[O, S, M]) follow(e match.Event[O, S, M]) {
	game := e.After
	switch e.Change {
	case match.Moved:
		after, err := p.state.Apply(e.Move)
		if err != nil || !reflect.DeepEqual(e.Before.State(), p.state) || !reflect.DeepEqual(after, e.After.State()) || e.Seat != p.rules.Turn(p.state) {
			p.t.Fatalf("%+v does not follow %+v (%v)", e, p.state, err)
		}
		p.moves = append(slices.Clip(p.moves), e.Move)
	case match.Undone:
		p.moves = p.moves[:len(game.Moves())]
	default:
		p.moves = game.Moves()
	}
	if p.Revision() <= p.revision && e.Change != match.Opened || !slices.Equal(game.Moves(), p.moves) {
		p.t.Fatalf("%+v came after revision %d, with %d moves", e, p.revision, len(p.moves))
	}
	p.revision, p.state = p.Revision(), game.State()
	switch {
	case game.Practice, e.Change == match.Opened && p.state.Over():
	case p.state.Over() && p.counted[game.Seed()]:
		p.t.Fatalf("game %d counts a second time", game.Seed())
	case p.state.Over():
		p.counted[game.Seed()] = true
	case e.Change == match.Undone:
		delete(p.counted, game.Seed())
	}
}

func (p *player[O, S, M]) check(t *rapid.T) {
	game := p.Game()
	if p.Revision() != p.revision || !slices.Equal(game.Moves(), p.moves) || !reflect.DeepEqual(game.State(), p.state) {
		t.Fatalf("the events told of %v, and the game is %s", p.moves, p.encoded())
	}
	place := map[bool]string{false: ".save.json", true: ".aside.json"}[game.Practice]
	if saved := gametest.Must(p.files.Read(p.shelf.Game + place)); string(saved) != p.encoded() {
		t.Fatalf("%s is saved as %s", p.encoded(), saved)
	}
	if due := p.running && p.computersTurn(); p.clock.Idle() == due {
		t.Fatalf("a computer is due (%v), and the clock is idle (%v)", due, p.clock.Idle())
	}
}

func (p *player[O, S, M]) act(t *rapid.T) {
	if p.state.Over() {
		p.checkActRefused(match.ErrOver, match.Action[M]{})
		return
	}
	action := p.action(rapid.IntRange(0, 8).Draw(t, "choice"))
	p.must(p.Act(action))
	p.checkRefused(match.ErrStale, func() error { return p.Act(action) })
}

func (p *player[O, S, M]) finishGame(*rapid.T) {
	p.running = true
	p.finish()
}

// wait may end with a search under way, for the next action to cancel.
func (p *player[O, S, M]) wait(t *rapid.T) {
	told := len(p.events)
	p.clock.Advance(time.Duration(rapid.IntRange(1, 6).Draw(t, "frames")) * p.clock.Frame)
	for _, e := range p.events[told:] {
		if !p.running || e.Change != match.Moved || !p.rules.IsComputer(p.Game().Options(), e.Seat) {
			t.Fatalf("%+v happened by itself", e)
		}
	}
}

func (p *player[O, S, M]) togglePause(*rapid.T) {
	p.running = !p.running
	if p.running {
		p.Resume(0)
	} else {
		p.Pause()
	}
}

func (p *player[O, S, M]) undo(t *rapid.T) {
	before := len(p.moves)
	if err := p.Undo(); errors.Is(err, match.ErrNothingToUndo) && len(p.moves) == before {
		return
	}
	if len(p.moves) >= before || p.computersTurn() || p.action(0).Throw || !p.Game().Help.Undo {
		t.Fatalf("Undo of %d moves left no person a choice in %s", before, p.encoded())
	}
}

func (p *player[O, S, M]) replaceBy(replace func() error) {
	p.seen = append(p.seen, p.Game())
	p.must(replace())
}

func (p *player[O, S, M]) rematch(t *rapid.T) {
	if !p.state.Over() {
		p.checkRefused(match.ErrNotOver, p.Rematch)
		return
	}
	p.seen = append(p.seen, p.Game().Prefix(len(p.moves)))
	p.must(p.Rematch())
	if len(p.moves) > 0 || p.Game().Practice && !p.slot.Unfinished() {
		t.Fatalf("the rematch is %s", p.encoded())
	}
}

func (p *player[O, S, M]) playOn(t *rapid.T) {
	other := rapid.SampledFrom(append(slices.Clip(p.seen), p.Game())).Draw(t, "game")
	all := other.Moves()
	kept := len(all) - rapid.IntRange(0, len(all)).Draw(t, "moves back")
	if other.Prefix(kept).State().Over() {
		p.checkRefused(match.ErrOver, func() error { return p.PlayOn(other, kept) })
		return
	}
	p.replaceBy(func() error { return p.PlayOn(other, kept) })
	if !slices.Equal(p.moves, all[:kept]) || !p.Game().Practice || p.Game().Seed() != other.Seed() {
		t.Fatalf("%d moves of %v opened as %s", kept, all, p.encoded())
	}
}

func (p *player[O, S, M]) bringBack(t *rapid.T) {
	kept := p.slot.Kept()
	if len(kept) == 0 {
		p.checkRefused(match.ErrNoGame, p.BringBack)
		return
	}
	want := gametest.Must(record.DecodeStored[O, S, M](gametest.Must(p.files.Read(kept[0].Name))))
	p.replaceBy(p.BringBack)
	if !slices.Equal(p.moves, want.Moves()) {
		t.Fatalf("brought back %v, want %v", p.moves, want.Moves())
	}
}
