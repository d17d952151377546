package yutnoriview

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// leadsToCatch is the reason for a move after which another throw in hand catches.
const leadsToCatch coach.Reason = "leads-to-catch"

// note says what speaks for a best move, or against any other.
func (r *ranking) note(env *screen.Env, move yutnori.Move) string {
	outlook, known := r.outlook(move)
	if r.isBest(move) {
		advice := r.candidates[r.place(move)].Advice
		if outlook.Caught > 0 && advice.Reason != coach.Catch {
			advice.Reason = leadsToCatch
		}
		return adviceNote(env, advice)
	}
	if !known {
		return ""
	}
	return differenceNote(env, coach.Contrast(outlook, r.outlooks[0]), "coach.this", "coach.the-better")
}

func adviceNote(env *screen.Env, advice coach.Advice) string {
	key := "yutnori.advice"
	if advice.Placed > 0 {
		key = "yutnori.advice-place"
	}
	return env.Say(key, words.With{
		"Place":  placeName(env, advice.Placed),
		"Reason": env.Say("yutnori.reason-" + string(advice.Reason)),
		"Chance": percent(advice.Chance), "Kind": exactness(env, advice.Exact),
	})
}

// differenceNote compares two moves, which are given as the keys of their names.
func differenceNote(env *screen.Env, d coach.Difference, worse, better string) string {
	pieces := func(count float64) string {
		return env.Say("coach.pieces-" + strconv.Itoa(min(int(count), yutnori.MaxPieces)))
	}
	figure := percent
	switch d.Aspect {
	case coach.Catches:
		figure = pieces
	case coach.SetsBack, coach.Stacks, coach.Hastens:
		figure = func(throws float64) string { return fmt.Sprintf("%.1f", throws) }
	case coach.Overall:
		figure = finePercent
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
	return capitalised(sentence)
}

// finePercent tells apart the chances of moves that are close. Like percent, it rounds nothing to a certainty.
func finePercent(chance float64) string {
	if chance <= 0 || chance >= 1 {
		return percent(chance)
	}
	return fmt.Sprintf("%.1f%%", 100*max(0.001, min(chance, 0.999)))
}

// handNote lists the throws in hand.
func handNote(env *screen.Env, bank yutnori.Bank) string {
	var banked []string
	for throw, count := range bank {
		if count > 0 {
			banked = append(banked, times(throwName(env, yutnori.Throw(throw)), int(count)))
		}
	}
	return strings.Join(banked, ", ")
}
