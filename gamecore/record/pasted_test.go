package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// mangledSamples returns sample as editors and messengers leave it.
func mangledSamples(t testing.TB) map[string]string {
	t.Helper()
	var byKey map[string]json.RawMessage
	var indented bytes.Buffer
	if err := errors.Join(json.Unmarshal([]byte(sample), &byKey), json.Indent(&indented, []byte(sample), "", "\t")); err != nil {
		t.Fatal(err)
	}
	sorted, err := json.Marshal(byKey)
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string]string{
		"as saved":                 sample,
		"CRLF":                     strings.ReplaceAll(indented.String(), "\n", "\r\n") + "\r\n",
		"keys sorted":              string(sorted),
		"escaped":                  edited("할머니", `\ud560\uba38\ub2c8`),
		"moves retyped":            edited(`"up*3"`, `"UP"," Up * 2 "`),
		"after a greeting":         "새해 복 많이 받으세요!\n" + sample + "\n보낸 사람: 나",
		"among other braces":       "look :-{ {here}\n" + sample + "\n{bye} :-}",
		"in a code fence":          "```json\n" + indented.String() + "\n```",
		"wrapped":                  sample[:15] + "\r\n" + sample[15:60] + "\n" + sample[60:],
		"curly quotes":             edited(`{"`, "{“", `,"`, ",“", `"`, "”"),
		"twice":                    sample + "\n" + sample,
		"twice, once indented":     sample + indented.String(),
		"twice, once cut":          sample + "\n" + sample[:70],
		"quoted":                   "> " + strings.ReplaceAll(indented.String(), "\n", "\n> "),
		"wrapped and quoted twice": "> > " + sample[:15] + "\n> > " + sample[15:],
		"a space for the T":        edited("17T09", "17 09"),
		"a zone without a colon":   edited("00Z", "00+0000"),
		"the game retyped":         edited("ladder", " Ladder"),
		"through Markdown":         edited("*", ""),
		"wide spaces":              edited(",", ",\u3000"),
	}
	mangled := map[string]string{"invisible spaces": edited(",", ",\u00a0\u200b")}
	for encodingName, e := range map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with BOM":    unicode.UTF8BOM,
		"UTF-16LE with BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE with BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for name, text := range texts {
			if mangled[name+", "+encodingName], err = e.NewEncoder().String(text); err != nil {
				t.Fatal(err)
			}
		}
	}
	return mangled
}

func TestAMangledRecordOpensTheSame(t *testing.T) {
	for name, text := range mangledSamples(t) {
		t.Run(name, func(t *testing.T) { checkOpens(t, text, sample) })
	}
}

func TestRepairsSpareAnOddName(t *testing.T) {
	odd := edited("할머니", "“똠”\u00a0{방}")
	for _, text := range []string{odd, "Here:\n" + odd + "\nBye"} {
		checkOpens(t, text, odd)
	}
}

func TestOtherEncodingsAreNamedAndNotGuessed(t *testing.T) {
	for name, e := range map[string]encoding.Encoding{
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"CP949":    korean.EUCKR,
	} {
		text, err := e.NewEncoder().String(sample)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := decode(text); !errors.Is(err, ErrNotUTF8) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
