package coach

import (
	"context"
	"slices"

	"madang/gamecore/internal/yutsearch"
	"madang/gamecore/internal/yutvalue"
	"madang/gamecore/yutnori"
)

// Reason is something that speaks for a move. It needs no figure, and it is
// true both of the move alone and of the line and the risks of its [Outlook].
type Reason string

// The reasons. A move gets the first that is true of it.
const (
	Only            Reason = "only"              // is the one legal move
	Catch           Reason = "catch"             // captures
	LeadsToCatch    Reason = "leads-to-catch"    // a later move of the line captures
	Finish          Reason = "finish"            // takes a piece or stack off the board
	Twin            Reason = "twin"              // lands on a twin, where a waiting piece joins
	Jump            Reason = "jump"              // takes a jump that leads nearer the finish
	Stack           Reason = "stack"             // lands on the side's own piece
	Pit             Reason = "pit"               // drops a waiting piece in a pit, and the line drops no other
	AvoidPit        Reason = "avoid-pit"         // the throw could lead into a pit, and the line keeps out of all
	Shortcut        Reason = "shortcut"          // takes the short way
	Fork            Reason = "fork"              // lands on a fork, and the line leaves the piece there
	LeadsToFinish   Reason = "leads-to-finish"   // the line goes on to finish the piece
	LeadsToStack    Reason = "leads-to-stack"    // the line goes on to stack the piece
	LeadsToShortcut Reason = "leads-to-shortcut" // the line goes on to take the piece the short way
	Enter           Reason = "enter"             // brings in a new piece
	Escape          Reason = "escape"            // moves a piece that was at risk, and leaves none at any
	Safer           Reason = "safer"             // lowers its risk and the side's highest, as far as any line does
	NoReason        Reason = "none"              // is none of these
)

// Reasons lists them all.
func Reasons() []Reason {
	return []Reason{
		Only, Catch, LeadsToCatch, Finish, Twin, Jump, Stack, Pit, AvoidPit, Shortcut, Fork,
		LeadsToFinish, LeadsToStack, LeadsToShortcut, Enter, Escape, Safer, NoReason,
	}
}

// What one move may do.
func catches(m yutnori.Outcome) bool       { return m.Effect == yutnori.Catches }
func finishes(m yutnori.Outcome) bool      { return m.Effect == yutnori.Finishes }
func stacks(m yutnori.Outcome) bool        { return m.Effect == yutnori.Stacks }
func gainsTwin(m yutnori.Outcome) bool     { return m.Mark == yutnori.OnTwin }
func falls(m yutnori.Outcome) bool         { return m.Mark == yutnori.OnPit }
func takesShortcut(m yutnori.Outcome) bool { return m.Path[0] == m.From.Shortcut() }
func enters(m yutnori.Outcome) bool        { return m.From == yutnori.Waiting && m.End.OnBoard() }
func jumpsAhead(m yutnori.Outcome) bool {
	return m.Mark == yutnori.OnJump && stepsFrom(m.End) < stepsFrom(m.To)
}

// deeds holds the reasons that are one move's doing.
var deeds = map[Reason]func(yutnori.Outcome) bool{
	Catch: catches, LeadsToCatch: catches, Finish: finishes, LeadsToFinish: finishes,
	Stack: stacks, LeadsToStack: stacks, Shortcut: takesShortcut, LeadsToShortcut: takesShortcut,
	Twin: gainsTwin, Jump: jumpsAhead, Enter: enters,
}

// reasonFor means nothing once the context has ended.
func reasonFor(ctx context.Context, o *Outlook) Reason {
	if len(o.outcomes) == 0 {
		return NoReason
	}
	first, later := o.outcomes[0], o.outcomes[1:]
	sequel := sequelOf(first, later)
	stays := !slices.ContainsFunc(later, func(m yutnori.Outcome) bool { return m.From == first.End })
	switch {
	case len(o.Start.AppendMoves(nil)) == 1:
		return Only
	case catches(first):
		return Catch
	case o.does(catches):
		return LeadsToCatch
	case finishes(first):
		return Finish
	case gainsTwin(first):
		return Twin
	case jumpsAhead(first):
		return Jump
	case stacks(first):
		return Stack
	case falls(first) && first.From == yutnori.Waiting && !slices.ContainsFunc(later, falls):
		return Pit
	case o.does(falls):
		return NoReason
	case couldFall(o.Start, first.Throw):
		return AvoidPit
	case takesShortcut(first):
		return Shortcut
	case first.End.Shortcut() != 0 && stays:
		return Fork
	case slices.ContainsFunc(sequel, finishes):
		return LeadsToFinish
	case slices.ContainsFunc(sequel, stacks):
		return LeadsToStack
	case slices.ContainsFunc(sequel, takesShortcut):
		return LeadsToShortcut
	case enters(first):
		return Enter
	case stays:
		return safetyOf(ctx, o)
	}
	return NoReason
}

// sequelOf returns the later moves that take the first one's piece on, or land on it.
func sequelOf(first yutnori.Outcome, later []yutnori.Outcome) (sequel []yutnori.Outcome) {
	at := first.End
	for _, move := range later {
		if at.OnBoard() && (move.From == at || move.End == at) {
			sequel = append(sequel, move)
			at = move.End
		}
	}
	return sequel
}

// safetyOf judges a move from one station to another, where the line leaves the piece.
func safetyOf(ctx context.Context, o *Outlook) Reason {
	first, before := o.outcomes[0], Risks(ctx, o.Start, o.Start.Seat)
	highest := highestOf(o.Risks)
	switch {
	case riskAt(before, first.From)-riskAt(o.Risks, first.End) < clearRisk:
		return NoReason
	case highest == 0:
		return Escape
	case highestOf(before)-highest < clearRisk || yutvalue.BankSize(&o.Start) > fullHand:
		return NoReason
	}
	const rounding = 1e-9
	for line := range yutsearch.Lines(ctx, o.Start) {
		if line.End != o.End && highestOf(Risks(ctx, line.End, o.Start.Seat)) < highest-rounding {
			return NoReason
		}
	}
	return Safer
}

func riskAt(risks []Risk, at yutnori.Station) float64 {
	for _, risk := range risks {
		if risk.At == at {
			return risk.Chance
		}
	}
	return 0
}

func highestOf(risks []Risk) (highest float64) {
	for _, risk := range risks {
		highest = max(highest, risk.Chance)
	}
	return highest
}

func stepsFrom(at yutnori.Station) int { return yutnori.StepsLeft([]yutnori.Piece{{At: at}}) }

// couldFall tells whether a throw can be spent on a move into a pit.
func couldFall(p yutnori.Position, throw yutnori.Throw) bool {
	return slices.ContainsFunc(p.AppendMoves(nil), func(move yutnori.Move) bool {
		return move.Throw == throw && falls(p.Outcome(move, nil))
	})
}
