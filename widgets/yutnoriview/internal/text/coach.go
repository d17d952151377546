package text

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// leadsToCatch is the reason for a move after which another throw in hand catches.
const leadsToCatch coach.Reason = "leads-to-catch"

// MoveNote says what speaks for a best move, or against any other.
func MoveNote(env *screen.Env, r *guide.Ranking, move yutnori.Move) string {
	outlook, known := r.Outlook(move)
	if r.IsBest(move) {
		advice := r.Candidates[r.Place(move)].Advice
		if outlook.Caught > 0 && advice.Reason != coach.Catch {
			advice.Reason = leadsToCatch
		}
		return adviceNote(env, advice)
	}
	if !known {
		return ""
	}
	return DifferenceNote(env, coach.Contrast(outlook, r.Outlooks[0]), "coach.this", "coach.the-better")
}

func adviceNote(env *screen.Env, advice coach.Advice) string {
	key := "yutnori.advice"
	if advice.Placed > 0 {
		key = "yutnori.advice-place"
	}
	return env.Say(key, words.With{
		"Place":  PlaceName(env, advice.Placed),
		"Reason": env.Say("yutnori.reason-" + string(advice.Reason)),
		"Chance": Percent(advice.Chance), "Kind": Exactness(env, advice.Exact),
	})
}

// DifferenceNote compares two moves, which are given as the keys of their names.
func DifferenceNote(env *screen.Env, d coach.Difference, worse, better string) string {
	pieces := func(count float64) string {
		return env.Say("coach.pieces-" + strconv.Itoa(min(int(count), yutnori.MaxPieces)))
	}
	figure := Percent
	switch d.Aspect {
	case coach.Catches:
		figure = pieces
	case coach.SetsBack, coach.Stacks, coach.Hastens:
		figure = func(throws float64) string { return fmt.Sprintf("%.1f", throws) }
	case coach.Overall:
		figure = FinePercent
	}
	reason := env.Say("yutnori.reason-" + string(cmp.Or(d.Reason, coach.Advance)))
	key := "coach.differs-" + string(d.Aspect)
	if d.Aspect == coach.Catches && d.Worse == 0 {
		key = "coach.differs-misses"
	}
	sentence := env.Say(key, words.With{
		"This": env.Say(worse), "That": env.Say(better), "Worse": figure(d.Worse), "Better": figure(d.Better),
		"Pieces": pieces(float64(d.Pieces)), "Reason": reason,
	})
	if d.Early {
		sentence = env.Say("coach.early", words.With{"Sentence": sentence})
	}
	return Capitalised(sentence)
}

// HandNote lists the throws in hand.
func HandNote(env *screen.Env, bank yutnori.Bank) string {
	var banked []string
	for throw, count := range bank {
		if count > 0 {
			banked = append(banked, Times(ThrowName(env, yutnori.Throw(throw)), int(count)))
		}
	}
	return strings.Join(banked, ", ")
}
