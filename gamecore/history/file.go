package history

import (
	"encoding/json"
	"errors"
	"slices"

	"madang/gamecore/record"
	"madang/gamecore/store"
)

const latestVersion = 2

// file is an entry as it is stored, with its record as JSON, packed, or dropped.
type file struct {
	Entry
	Record json.RawMessage `json:"record,omitempty"`
	Packed string          `json:"packed,omitempty"`
}

func document(name string, version int) store.Document[file] {
	return store.Document[file]{Name: name, Version: version}
}

// version is the lowest that an older app would not misread.
func (f file) version() int {
	if f.Practice || f.Record == nil {
		return latestVersion
	}
	return 1
}

func (f file) found() bool { return len(f.Record) > 0 || f.Packed != "" || f.RecordDropped }

func (f file) Validate() error {
	if !f.found() || !slices.Contains([]Result{"", Won, Drawn, Lost}, f.Result) {
		return errors.New("no record, or an unknown result")
	}
	return nil
}

func (f file) encodedRecord() ([]byte, error) {
	if f.Packed == "" {
		return f.Record, nil
	}
	return record.Unpack(f.Packed)
}
