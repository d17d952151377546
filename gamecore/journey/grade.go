package journey

// fullScore is what a level cleared in no time would score at Normal.
const fullScore = 10_000

// Grade rates a time against the level's par. A better grade is greater.
type Grade uint8

// The grades, worst first.
const (
	NoGrade Grade = iota // the game was lost
	GradeE
	GradeD
	GradeC
	GradeB
	GradeA
	GradeS
)

// String returns the grade's letter, or "-" for NoGrade.
func (g Grade) String() string {
	if g > GradeS {
		g = NoGrade
	}
	return "-EDCBAS"[g : g+1]
}

// percentOfPar is the longest time that earns each grade above E. Par is the
// work of a search, so even S leaves a person time.
var percentOfPar = [...]int{GradeS: 130, GradeA: 170, GradeB: 230, GradeC: 320, GradeD: 450}

const (
	// hardcoreAllowance is the percentage of par that Hardcore adds to every limit.
	hardcoreAllowance = 25
	// graceSteps is added to every limit, so that a short level forgives a stumble.
	graceSteps = 8
)

// Grade returns the grade of a cleared game, and NoGrade for a lost one. While
// the game runs, it is the grade that clearing now would earn.
func (s *State) Grade() Grade {
	if s.Over() && s.outcome != Cleared {
		return NoGrade
	}
	grade := GradeS
	for grade > GradeE && s.steps > s.StepsFor(grade) {
		grade--
	}
	return grade
}

// StepsFor returns the most steps that earn a grade from D to S.
func (s *State) StepsFor(g Grade) int {
	percent := percentOfPar[g]
	if s.difficulty == Hardcore {
		percent += hardcoreAllowance
	}
	return s.par*percent/100 + graceSteps
}

// Score returns 10,000 less the steps elapsed, doubled in Hardcore and never
// below zero. It is zero unless the level was cleared.
func (s *State) Score() int {
	if s.outcome != Cleared {
		return 0
	}
	score := max(0, fullScore-s.steps)
	if s.difficulty == Hardcore {
		return 2 * score
	}
	return score
}
