package puzzle

import "fmt"

// Grade is how hard a puzzle is for a person.
type Grade uint8

// The grades. No puzzle of the set has AnyGrade, which as a filter lets all through.
const (
	AnyGrade Grade = iota
	Easy
	Medium
	Hard
)

var gradeNames = [...]string{"any", "easy", "medium", "hard"}

// Grades returns the three grades, easiest first.
func Grades() []Grade { return []Grade{Easy, Medium, Hard} }

// String returns a name that never changes, fit for a text key.
func (g Grade) String() string {
	if int(g) >= len(gradeNames) {
		return fmt.Sprintf("grade(%d)", uint8(g))
	}
	return gradeNames[g]
}

// Theme is the question that a puzzle asks. It does not tell the answer.
type Theme uint8

// The themes. No puzzle of the set has AnyTheme, which as a filter lets all through.
const (
	AnyTheme      Theme = iota
	CatchOrRun          // whether to catch, or what
	StackOrSpread       // whether to stack
	ThrowOrder          // the same throws in another order miss the best position
	Shortcut            // whether to take the short way, or to stop on a fork
	Safety              // how to leave less within the other side's reach
	FinishOrStay        // whether to take a piece off the board
	BackDo              // how to spend a back-do
	WhichPiece          // which piece to move
)

var themeNames = [...]string{"any", "catch", "stack", "order", "shortcut", "safety", "finish", "backdo", "piece"}

// Themes returns every theme, in the order in which to list them.
func Themes() []Theme {
	return []Theme{CatchOrRun, StackOrSpread, ThrowOrder, Shortcut, Safety, FinishOrStay, BackDo, WhichPiece}
}

// String returns a name that never changes, fit for a text key.
func (t Theme) String() string {
	if int(t) >= len(themeNames) {
		return fmt.Sprintf("theme(%d)", uint8(t))
	}
	return themeNames[t]
}
