package record

// Extender is implemented by options, or a state, that can hold what the first
// release would misread. A record or a set-up that does is written in a later version.
type Extender interface{ Extended() bool }

// Extended tells whether options or a state hold what the first release would misread.
func Extended[T any](value T) bool {
	extender, ok := any(value).(Extender)
	return ok && extender.Extended()
}

func (r *Record[O, S, M]) version() int {
	switch {
	case Extended(r.options) || Extended(r.state):
		return extendedVersion
	case r.Practice:
		return practiceVersion
	}
	return plainVersion
}
