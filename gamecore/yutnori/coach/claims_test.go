package coach_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/internal/yuttest"
	"madang/gamecore/record"
	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/guide"
	"madang/gamecore/yutnori/opponent"
	"madang/gamecore/yutnori/puzzle"
)

// trial checks claims, and counts them by kind.
type trial struct {
	*testing.T
	reasons map[coach.Reason]int
	aspects map[coach.Aspect]int
}

func newTrial(t *testing.T) trial { return trial{t, map[coach.Reason]int{}, map[coach.Aspect]int{}} }

// ranking checks what is said of some moves, or else of all, against what the board draws for them.
func (t trial) ranking(p yutnori.Position, moves ...yutnori.Move) (claims []guide.Claim) {
	r := &guide.Ranking{Position: p, Candidates: gametest.Must(coach.Rank(t.Context(), p))}
	if moves == nil {
		moves = p.AppendMoves(nil)
	}
	moves = slices.Compact(append([]yutnori.Move{r.Candidates[0].Move}, moves...))
	r.Outlooks = make([]coach.Outlook, len(r.Candidates))
	var best witness
	for i, move := range moves {
		if place := r.Place(move); r.Outlooks[place].Line == nil {
			r.Outlooks[place] = gametest.Must(coach.Foresee(t.Context(), p, r.Candidates[place].Move))
		}
		line := []yutnori.Move{move}
		for _, later := range r.ForesightOf(move).Later {
			line = append(line, later.Move)
		}
		seen := watch(t.T, p, line)
		if i == 0 {
			best = seen
		}
		claim, known := r.Claim(move)
		chance := r.Candidates[r.Place(move)].Chance
		if !known || claim.Chance != chance || claim.Best != (r.Candidates[0].Chance-chance < .001) ||
			!seen.confirms(claim.Reason) || !differ(claim.Difference, seen, best, chance, r.Candidates[0].Chance) {
			t.Errorf("%v under %+v: %+v is not true of %v beside %v", p, p.Rules, claim, line, r.Outlooks[0].Line)
		}
		t.drawnRisks(claim, seen, r.ForesightOf(move).Risks)
		if claim.Best {
			t.reasons[claim.Reason]++
		} else {
			t.aspects[claim.Difference.Aspect]++
		}
		claims = append(claims, claim)
	}
	return claims
}

// drawnRisks checks that a claim about risk stands beside the risks that confirmed it.
func (t trial) drawnRisks(claim guide.Claim, seen witness, drawn []coach.Risk) {
	exposes := claim.Difference.Aspect == coach.Exposes || claim.Difference.Aspect == coach.ExposesTop
	if claim.Reason != coach.Escape && claim.Reason != coach.Safer && !exposes {
		return
	}
	risks := risksIn(t.T, seen.end, seen.start.Seat)
	isWrong := func(r coach.Risk) bool { return !same(r.Chance, risks[r.At]) }
	if len(drawn) != len(risks) || slices.ContainsFunc(drawn, isWrong) {
		t.Errorf("%v: the board shows %v, want %v", seen.end, drawn, risks)
	}
}

// mark checks what is said of an answer, which is set against the other line.
func (t trial) mark(e puzzle.Exercise, answer, other []yutnori.Move) {
	mark := gametest.Must(e.Mark(t.Context(), answer))
	foil := gametest.Must(coach.Foresee(t.Context(), e.Position, other...))
	worse, better := mark.Outlook, foil
	if mark.Right {
		worse, better = better, worse
	}
	if !differ(mark.Difference, watch(t.T, e.Position, worse.Line), watch(t.T, e.Position, better.Line),
		worse.Chance, better.Chance) {
		t.Errorf("%v: %+v is not true of %v beside %v", e.Position, mark.Difference, worse.Line, better.Line)
	}
	t.aspects[mark.Difference.Aspect]++
}

// sampled is the stride through a sweep's cases.
func sampled(short int) int {
	if testing.Short() {
		return short
	}
	return 1
}

func TestEveryClaimAboutAPuzzleIsTrue(t *testing.T) {
	trial, puzzles := newTrial(t), puzzle.All()
	for i := 0; i < len(puzzles); i += sampled(150) {
		p := puzzles[i]
		trial.ranking(p.Position)
		answers := gametest.Must(puzzle.Answers(t.Context(), p.Position))
		second := slices.IndexFunc(answers, func(a puzzle.Answer) bool { return p.Judge(a.End) == puzzle.Wrong })
		trial.mark(puzzle.Exercise{Puzzle: p}, p.Solution, answers[second].Moves)
	}
	t.Log(trial.reasons, trial.aspects)
}

// seededGame has careless players play under random rules, half of them on a marked board.
func seededGame(t *testing.T, seed uint64) *yutnori.Record {
	random := rand.New(rand.NewPCG(seed, 0))
	// Most games are small ones, which cost a tenth as much. The puzzles have four pieces a side.
	sizes := [][2]int{{2, 4}, {2, 3}, {3, 2}, {4, 2}, {2, 2}, {2, 2}, {2, 2}, {2, 2}, {2, 2}, {2, 2}, {2, 1}}
	size := sizes[int(seed)%len(sizes)]
	sides := size[0]
	rules := yutnori.Rules{Pieces: uint8(size[1]), Places: random.IntN(2) == 0 && sides > 2}
	for _, houseRule := range rules.Switches() {
		*houseRule.On = random.IntN(5) == 0
	}
	if seed%2 == 1 {
		rules = yuttest.WithRandomMarks(rules, random)
	}
	options := yutnori.Options{Rules: rules, Sides: make([]yutnori.Side, sides)}
	game := gametest.Must(record.New[yutnori.Options, yutnori.State, yutnori.Move](options, seed))
	levels := []yutnori.Level{yutnori.Beginner, yutnori.Skilled, yutnori.Random, yutnori.Greedy}
	for state := game.State(); !state.Over(); state = game.State() {
		move := yutnori.Move{Throw: rules.Cast(seed, state.Throws)}
		if state.Phase == yutnori.Moving {
			move = opponent.Choose(levels[(int(seed/2)+int(state.Seat))%len(levels)], state.Position, random)
		}
		if err := game.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestEveryClaimAboutAGameIsTrue(t *testing.T) {
	trial, causes := newTrial(t), map[coach.Cause]int{}
	for seed := 0; seed < 200; seed += sampled(67) {
		game := seededGame(t, uint64(seed))
		states := yutnori.States(game)
		for i, move := range game.Moves() {
			if move.SpendsThrow() {
				trial.ranking(states[i].Position, move)
			}
		}
		review := gametest.Must(coach.Analyse(t.Context(), game, nil))
		cause := review.WonBy(states)
		if !wonBy(cause, game, review) {
			t.Errorf("seed %d was not won by %q: luck %v, skill %v", seed, cause, review.Luck, review.Skill)
		}
		causes[cause]++
	}
	t.Log(trial.reasons, trial.aspects, causes)
	unsaid := slices.DeleteFunc(coach.Reasons(), func(r coach.Reason) bool { return trial.reasons[r] > 0 })
	unseen := slices.DeleteFunc(coach.Aspects(), func(a coach.Aspect) bool { return trial.aspects[a] > 0 })
	if !testing.Short() && len(unsaid)+len(unseen) > 0 {
		t.Errorf("these never came up: %v, %v", unsaid, unseen)
	}
}

func TestClaimsThatWereOnceFalse(t *testing.T) {
	for _, c := range []struct {
		position string
		reason   coach.Reason
	}{
		{"1,2,3,4/w,w,w,w 1 yut move", coach.Safer},
		{"16,16,29,29/15:25,f,f,f 1 do,yut move", coach.LeadsToStack},
		{"5,5,7,7/15:14,15:14,15:14,f 1 geol,yut move", coach.NoReason},
	} {
		if best := newTrial(t).ranking(yuttest.Parse(t, yutnori.Standard(), c.position))[0]; best.Reason != c.reason {
			t.Errorf("%s: %+v, want %s", c.position, best, c.reason)
		}
	}
}

func stored(t *testing.T, name string) *yutnori.Record {
	t.Helper()
	data := gametest.Must(os.ReadFile("testdata/" + name))
	game, err := record.Decode[yutnori.Options, yutnori.State, yutnori.Move](data)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestAMoveToAnEmptyStationDoesNotStack(t *testing.T) {
	game := stored(t, "false-stack.json")
	p := yuttest.Parse(t, yutnori.Standard(), "16,19,19,24/w,2,2,f 1 yut move")
	index := slices.IndexFunc(yutnori.States(game), func(s yutnori.State) bool { return s.Position == p })
	if index < 0 {
		t.Fatalf("the game never comes to %v", p)
	}
	if claim := newTrial(t).ranking(p, game.Moves()[index])[1]; claim.Difference.Aspect != coach.Hastens {
		t.Errorf("%+v", claim)
	}
}

func TestTheOtherSidesMistakesCanDecideAGame(t *testing.T) {
	game := stored(t, "rivals-errors.json")
	review, states := gametest.Must(coach.Analyse(t.Context(), game, nil)), yutnori.States(game)
	if cause := review.WonBy(states); cause != coach.ByRival || !wonBy(cause, game, review) {
		t.Errorf("won by %q: luck %v, skill %v", cause, review.Luck, review.Skill)
	}
	if cause := review.WonBy(states[:len(states)-1]); cause != coach.NoCause {
		t.Errorf("before its end, it is won by %q", cause)
	}
}
