package text

import (
	"fmt"
	"strconv"
	"strings"

	"madang/gamecore/yutnori"
	"madang/gamecore/yutnori/coach"
	"madang/gamecore/yutnori/guide"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// PlainHint words a best move's reason for a child, with no figure: what to do, and a short line under it.
func PlainHint(env *screen.Env, reason coach.Reason) (title, line string) {
	return env.Say("coach.plain-" + string(reason)), env.Say("coach.why-" + string(reason))
}

// Advice is PlainHint, or until the reason is known a word that the coach is looking.
func Advice(env *screen.Env, reason coach.Reason) (title, line string) {
	if reason == "" {
		return env.Say("coach.looking"), ""
	}
	return PlainHint(env, reason)
}

// NumbersTitle names the button that shows the coach's figures, or hides them if they are shown.
func NumbersTitle(env *screen.Env, areShown bool) string {
	if areShown {
		return env.Say("coach.hide-numbers")
	}
	return env.Say("coach.show-numbers")
}

// MoveNote says, with figures, what speaks for a best move or against any other. It is empty until that is known.
func MoveNote(env *screen.Env, r *guide.Ranking, move yutnori.Move) string {
	claim, known := r.Claim(move)
	switch {
	case !known:
		return ""
	case claim.Best:
		return adviceNote(env, claim)
	}
	return DifferenceNote(env, claim.Difference, "coach.this", "coach.the-better")
}

func adviceNote(env *screen.Env, claim guide.Claim) string {
	key := "yutnori.advice"
	if claim.Placed > 0 {
		key = "yutnori.advice-place"
	}
	return env.Say(key, words.With{
		"Place": PlaceName(env, claim.Placed), "Reason": reasonText(env, claim.Reason),
		"Chance": Percent(claim.Chance), "Kind": Exactness(env, claim.Exact),
	})
}

func reasonText(env *screen.Env, reason coach.Reason) string {
	return env.Say("yutnori.reason-" + string(reason))
}

// DifferenceNote compares two moves, which are given as the keys of their names. It is empty if nothing differs.
func DifferenceNote(env *screen.Env, d coach.Difference, worse, better string) string {
	with := words.With{"This": env.Say(worse), "That": env.Say(better), "Pieces": piecesText(env, d.Pieces)}
	figure := RiskPercent
	switch d.Aspect {
	case coach.NoAspect:
		return ""
	case coach.Misses, coach.MissesLater, coach.Catches:
		figure = func(count float64) string { return piecesText(env, int(count)) }
	case coach.SetsBack, coach.Hastens, coach.Stacks, coach.StacksLater:
		figure = func(throws float64) string { return fmt.Sprintf("%.1f", throws) }
	case coach.Explained:
		with["Reason"] = reasonText(env, d.Reason)
		figure = FinePercent
	case coach.Overall:
		figure = FinePercent
	}
	with["Worse"], with["Better"] = figure(d.Worse), figure(d.Better)
	sentence := env.Say("coach.differs-"+string(d.Aspect), with)
	if d.Early {
		sentence = env.Say("coach.early", words.With{"Sentence": sentence})
	}
	return Capitalised(sentence)
}

func piecesText(env *screen.Env, count int) string {
	if count > yutnori.MaxPieces { // a turn can catch those of several sides
		return env.Count("coach.pieces-many", count)
	}
	return env.Say("coach.pieces-" + strconv.Itoa(count))
}

// RiskPercent gives a risk as the board and the sentences both show it. Unlike a chance, it may round to nothing.
func RiskPercent(risk float64) string {
	if coach.IsNegligible(risk) {
		return Percent(0)
	}
	return Percent(risk)
}

// Conclusion says what did most for a game's winner. It is empty if nothing did.
func Conclusion(n Namer, cause coach.Cause, winner uint8) string {
	switch {
	case cause == coach.NoCause:
		return ""
	case n.IsYou(winner) && (cause == coach.ByLuck || cause == coach.BySkill):
		return n.Env.Say("yutnori.you-won-by-" + string(cause))
	}
	return n.Env.Say("yutnori.won-by-"+string(cause), words.With{"Name": n.Side(winner)})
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
