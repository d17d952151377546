package record

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

// checkKeys refuses a key that would be skipped: it may be a house rule with a letter changed.
func checkKeys[O any](f file) error {
	type typed struct {
		file
		Options O `json:"options"`
	}
	if f.loose == nil {
		return nil
	}
	if key, unknown := unknownKey[typed](f.loose.text, "", ""); unknown {
		return fmt.Errorf("%w: unknown key %q", ErrOptions, key)
	}
	return nil
}

// unknownKey looks for a key that T skips, in a value that stands between before and after. Package
// json's own check stops at an UnmarshalJSON method, so this asks T itself: no field takes both true and a list.
func unknownKey[T any](value []byte, before, after string) (key string, found bool) {
	var list []json.RawMessage
	var object map[string]json.RawMessage
	switch value[0] { // it has been parsed, so it is not empty and reads again
	case '[':
		_ = json.Unmarshal(value, &list)
	case '{':
		_ = json.Unmarshal(value, &object)
	}
	for _, item := range list {
		if key, found := unknownKey[T](item, before+"[", "]"+after); found {
			return key, true
		}
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		quoted, _ := json.Marshal(key)
		before, after := before+"{"+string(quoted)+":", "}"+after
		takes := func(probe string) bool { return json.Unmarshal([]byte(before+probe+after), new(T)) == nil }
		if takes("true") && takes("[]") {
			return key, true
		}
		if key, found := unknownKey[T](object[key], before, after); found {
			return key, true
		}
	}
	return "", false
}
