package record

// Version is that of a record's format. A record is written in the lowest that
// holds it, so that an older release opens all that it can read rightly.
type Version int

// The versions. docs/formats.md says what each brought.
const (
	Plain Version = iota + 1
	withPractice
	Extended
	Evening
	Kinds

	Latest = Kinds
)

func (r *Record[O, S, M]) version() Version {
	needed := r.options.Version(r.state)
	if r.Practice {
		return max(needed, withPractice)
	}
	return needed
}
