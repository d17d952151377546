package store

import (
	"testing"

	"golang.org/x/text/encoding/unicode"
)

type settings struct {
	Language string `json:"language"`
	Speed    int    `json:"speed"`
}

func (s settings) Validate() error {
	if s.Speed < 0 {
		return errBroken
	}
	return nil
}

func freshSettings() settings { return settings{"ko", 2} }

var document = Document[settings]{Name: "settings", Version: 2}

func TestDocumentKeepsAValue(t *testing.T) {
	files := Memory()
	s := newStore(t, files)
	for _, want := range []settings{freshSettings(), {"en", 0}} {
		if got := document.Load(s, freshSettings); got != want {
			t.Errorf("loaded %v, want %v", got, want)
		}
		document.Save(s, settings{"en", 0})
	}
	checkText(t, files, "settings", `{"version":2,"data":{"language":"en","speed":0}}`)
}

func TestAValueThatWouldBeRefusedIsNotSaved(t *testing.T) {
	s := newStore(t, Memory(), Problem{Unwritable, "settings"})
	document.Save(s, settings{"en", 1})
	document.Save(s, settings{"en", -1})
	if got := document.Load(s, freshSettings); got != (settings{"en", 1}) {
		t.Errorf("loaded %v", got)
	}
}

func TestDocumentLoads(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`{"version":2,"data":{"language":"한"}}`)
	if err != nil {
		t.Fatal(err)
	}
	damaged, newer := []Problem{{Damaged, "settings.damaged-1"}}, []Problem{{Newer, "settings"}}
	for name, c := range map[string]struct {
		text     string
		want     settings
		problems []Problem
	}{
		"older, lacking a key": {`{"version":1,"data":{"speed":5}}`, settings{"ko", 5}, nil},
		"saved by an editor":   {"\ufeff{\"version\": 2,\r\n\"data\": {\"speed\": 5}}\r\n", settings{"ko", 5}, nil},
		"UTF-16 with its mark": {wide, settings{"한", 2}, nil},
		"not UTF-8":            {`{"version":2,"data":{"language":"` + "\xc7\xd1" + `"}}`, freshSettings(), damaged},
		"newer":                {`{"version":3,"data":[]}`, freshSettings(), newer},
		"empty":                {"", freshSettings(), damaged},
		"cut short":            {`{"version":2,"data":{"spe`, freshSettings(), damaged},
		"no version":           {`{"data":{}}`, freshSettings(), damaged},
		"no data":              {`{"version":2}`, freshSettings(), damaged},
		"null data":            {`{"version":2,"data":null}`, freshSettings(), damaged},
		"half readable":        {`{"version":2,"data":{"language":"en","speed":"x"}}`, freshSettings(), damaged},
		"not valid":            {`{"version":2,"data":{"speed":-1}}`, freshSettings(), damaged},
	} {
		t.Run(name, func(t *testing.T) {
			files := Memory()
			mustWrite(t, files, "settings", c.text)
			if got := document.Load(newStore(t, files, c.problems...), freshSettings); got != c.want {
				t.Errorf("loaded %v, want %v", got, c.want)
			}
		})
	}
}

func TestUpdateKeepsWhatAnotherCopyWrote(t *testing.T) {
	files := Memory()
	ours, theirs := newStore(t, files), newStore(t, files)
	document.Update(ours, freshSettings, func(s *settings) { s.Speed++ })
	document.Update(theirs, freshSettings, func(s *settings) { s.Language = "en" })
	if got := document.Update(ours, freshSettings, func(s *settings) { s.Speed++ }); got != (settings{"en", 4}) {
		t.Errorf("updated to %v", got)
	}
	checkText(t, files, "settings", `{"version":2,"data":{"language":"en","speed":4}}`)
}

func TestQuickUpdatesBuildOnEachOther(t *testing.T) {
	files := Memory()
	s := newStore(t, files)
	s.WriteInBackground()
	for range 100 {
		document.Update(s, Zero, func(s *settings) { s.Speed++ })
	}
	s.Flush()
	checkText(t, files, "settings", `{"version":2,"data":{"language":"","speed":100}}`)
}

func TestUpdateWritesNothingThatIsUnchangedOrUnsound(t *testing.T) {
	s := newStore(t, Memory(), Problem{Unwritable, "settings"})
	document.Update(s, freshSettings, func(*settings) {})
	document.Update(s, freshSettings, func(s *settings) { s.Speed = -1 })
	if names := s.List(""); len(names) > 0 {
		t.Errorf("wrote %v", names)
	}
}

func BenchmarkUpdate(b *testing.B) {
	s := New(Disk(b.TempDir()), func(p Problem) { b.Error(p) })
	s.WriteInBackground()
	defer s.Flush()
	for b.Loop() {
		document.Update(s, freshSettings, func(s *settings) { s.Speed++ })
	}
}
