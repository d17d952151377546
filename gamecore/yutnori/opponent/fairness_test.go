package opponent

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"madang/gamecore/record"
	"madang/gamecore/yutnori"
)

// playOut has a level play both sides of a game, and returns the moves and the positions before them.
func playOut(t *testing.T, level yutnori.Level, sticks func(n int) yutnori.Throw) (moves []yutnori.Move, states []yutnori.State) {
	t.Helper()
	game, err := record.New[yutnori.Options, yutnori.State, yutnori.Move](yutnori.DefaultOptions(), 0)
	for random := seeded(1); err == nil && !game.State().Over(); {
		state := game.State()
		move := yutnori.Move{Throw: sticks(state.Throws)}
		if state.Phase == yutnori.Moving {
			move = Choose(level, state.Position, random)
		}
		states = append(states, state)
		err = game.Play(move)
	}
	if err != nil {
		t.Fatal(err)
	}
	return game.Moves(), states
}

func TestNoLevelSeesOrBendsAThrow(t *testing.T) {
	const seed, otherSeed, parting = 7, 8, 20
	rules := yutnori.Standard()
	for _, level := range levels {
		moves, states := playOut(t, level, func(n int) yutnori.Throw { return rules.Cast(seed, n) })
		for i, move := range moves {
			if throwing := states[i].Phase == yutnori.Throwing; move.IsThrow() != throwing ||
				throwing && move.Throw != rules.Cast(seed, states[i].Throws) {
				t.Errorf("%s changed the throws: move %d is %v", level, i, move)
			}
		}

		otherMoves, _ := playOut(t, level, func(n int) yutnori.Throw {
			if n < parting {
				return rules.Cast(seed, n)
			}
			return rules.Cast(otherSeed, n)
		})
		shared := slices.IndexFunc(states, func(s yutnori.State) bool { return s.Throws > parting }) - 1
		if !slices.Equal(moves[:shared], otherMoves[:shared]) || slices.Equal(moves, otherMoves) {
			t.Errorf("%s must play alike until the throws part:\n%v\n%v", level, moves, otherMoves)
		}
	}
}

// A Position holds neither the seed nor the number of the next throw, and the
// code that chooses moves must name nothing that does.
func TestNoLevelCanReachTheSticks(t *testing.T) {
	for _, folder := range []string{".", "../../internal/yutsearch", "../../internal/yutvalue", "../../internal/neural"} {
		names, err := filepath.Glob(filepath.Join(folder, "*.go"))
		if err != nil || len(names) == 0 {
			t.Fatalf("no source in %s: %v", folder, err)
		}
		for _, name := range names {
			if strings.HasSuffix(name, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			for node := range ast.Preorder(file) {
				if use, ok := node.(*ast.SelectorExpr); ok && slices.Contains([]string{"Cast", "Seed", "Record", "State"}, use.Sel.Name) {
					t.Errorf("%s uses %s", name, use.Sel.Name)
				}
			}
		}
	}
}
