package guide

import (
	"slices"

	"madang/gamecore/yutnori"
)

// Tip is a rule that is explained once, as the end of a message key.
type Tip string

// The tips.
const (
	NoTip     Tip = ""
	BackDoTip Tip = "backdo"
	ForkTip   Tip = "fork"
	CatchTip      = Tip(yutnori.Catches)
	StackTip      = Tip(yutnori.Stacks)
)

// DueTip returns the first untaught tip that a move brings up, or the choice after it if a person has that.
func DueTip(made yutnori.Outcome, after yutnori.State, personMoves bool, taught []Tip) Tip {
	if after.InOpening() || after.Over() {
		return NoTip
	}
	var due []Tip
	if after.Bank[yutnori.BackDo] > 0 {
		due = append(due, BackDoTip)
	}
	outcomes := []yutnori.Outcome{made}
	if personMoves {
		for _, move := range NoChoice().Offered(after) {
			outcomes = append(outcomes, after.Outcome(move, nil))
		}
	}
	for _, o := range outcomes {
		if o.Effect == yutnori.Catches || o.Effect == yutnori.Stacks {
			due = append(due, Tip(o.Effect))
		}
		if o.From.Shortcut() != 0 || o.To.Shortcut() != 0 {
			due = append(due, ForkTip)
		}
	}
	for _, t := range due {
		if !slices.Contains(taught, t) {
			return t
		}
	}
	return NoTip
}
