package journey

// Difficulty sets how fast the guard is.
type Difficulty uint8

// The difficulties.
const (
	Normal   Difficulty = iota // the guard has 3/4 of the player's speed
	Hardcore                   // 4/5
	Easy                       // 1/2
)

// Difficulties lists the difficulties, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Normal, Hardcore} }

// String returns "easy", "normal" or "hardcore".
func (d Difficulty) String() string {
	return [...]string{Easy: "easy", Normal: "normal", Hardcore: "hardcore"}[d]
}

// Difficulty returns the difficulty that the options choose.
func (o Options) Difficulty() Difficulty {
	switch {
	case o.Easy:
		return Easy
	case o.Hardcore:
		return Hardcore
	}
	return Normal
}

// At returns the options at another difficulty.
func (o Options) At(d Difficulty) Options {
	o.Easy, o.Hardcore = d == Easy, d == Hardcore
	return o
}
