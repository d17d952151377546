package today

import "time"

// date is a day of the calendar, in no time zone, counted from 1 January 1970.
type date int

const (
	secondsAnHour = 60 * 60
	secondsADay   = 24 * secondsAnHour
	// lastDate is 31 December 9999, after which a date could be written but not read.
	lastDate = 2_932_896
)

// dateOf returns the date on the wall where now was taken.
func dateOf(now time.Time) date {
	year, month, day := now.Date()
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsADay
	return date(min(max(days, 0), lastDate))
}

// MarshalText implements encoding.TextMarshaler.
func (d date) MarshalText() ([]byte, error) {
	return time.Unix(int64(d)*secondsADay, 0).UTC().AppendFormat(nil, time.DateOnly), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *date) UnmarshalText(text []byte) error {
	midnight, err := time.Parse(time.DateOnly, string(text))
	*d = dateOf(midnight)
	return err
}
