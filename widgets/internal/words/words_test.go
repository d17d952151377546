package words

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"

	"madang/resources"
	"madang/resources/text"
	"madang/widgets/internal/paint"
)

func texts(t *testing.T, lang Language) map[string]string {
	t.Helper()
	messages, err := text.Messages(string(lang))
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{}
	for _, m := range messages {
		if _, twice := all[m.ID]; twice || m.Other == "" {
			t.Errorf("%s: %s is empty or stands twice", lang, m.ID)
		}
		all[m.ID] = m.One + m.Other
	}
	return all
}

func TestEveryMessageIsInBothLanguages(t *testing.T) {
	field := regexp.MustCompile(`[{ ]\.[A-Z]\w*`)
	fields := func(text string) string {
		found := field.FindAllString(strings.ReplaceAll(text, "{{.", " ."), -1)
		slices.Sort(found)
		return strings.Join(slices.Compact(found), "")
	}
	english, korean := texts(t, English), texts(t, Korean)
	for _, key := range slices.Concat(slices.Collect(maps.Keys(english)), slices.Collect(maps.Keys(korean))) {
		if english[key] == "" || korean[key] == "" || fields(english[key]) != fields(korean[key]) {
			t.Errorf("%s: English %q and Korean %q do not match", key, english[key], korean[key])
		}
	}
}

var (
	goLiteral   = regexp.MustCompile(`"([a-z]*)\.([a-zA-Z0-9.-]*)"`)
	pageLiteral = regexp.MustCompile("[\"`]([a-z]+)\\.([a-z0-9.-]+)[\"$]")
)

// literalIn returns what finds the keys in a file of the app or the guest page, and nil for any other.
func literalIn(path string) *regexp.Regexp {
	switch {
	case strings.HasSuffix(path, "_test.go") || strings.Contains(path, "/testing/"):
		return nil
	case strings.HasPrefix(path, "widgets/") && strings.HasSuffix(path, ".go"):
		return goLiteral
	case strings.HasSuffix(path, ".js") || strings.HasSuffix(path, ".html"):
		return pageLiteral
	}
	return nil
}

// A key is a dotted literal whose first word is an area of the text. One that
// ends in a dot or a dash is completed at run time, and so is a stem.
func TestCodeAndTextUseTheSameKeys(t *testing.T) {
	english := texts(t, English)
	unused, areas := maps.Clone(english), map[string]bool{}
	for key := range english {
		area, _, _ := strings.Cut(key, ".")
		areas[area] = true
	}
	root := os.DirFS("../../..")
	visit := func(path string, _ fs.DirEntry, err error) error {
		literal := literalIn(path)
		if err != nil || literal == nil {
			return err
		}
		source, err := fs.ReadFile(root, path)
		for _, match := range literal.FindAllStringSubmatch(string(source), -1) {
			area, key := match[1], match[1]+"."+match[2]
			if key == "." || area != "" && !areas[area] || strings.HasSuffix(key, ".json") {
				continue
			}
			isPrefix := strings.HasSuffix(key, ".") || strings.HasSuffix(key, "-")
			found := area == ""
			for known := range english {
				if known == key || strings.HasPrefix(known, key+".") || isPrefix && strings.HasPrefix(known, key) ||
					area == "" && strings.Contains(known, key) && !strings.HasPrefix(known, "guest.") {
					found = true
					delete(unused, known)
				}
			}
			if !found {
				t.Errorf("%s: no message for %q", path, key)
			}
		}
		return err
	}
	err := errors.Join(fs.WalkDir(root, "widgets", visit), fs.WalkDir(root, "resources/guest", visit))
	if err != nil || len(unused) > 0 {
		t.Errorf("messages that no code uses: %v (%v)", slices.Sorted(maps.Keys(unused)), err)
	}
}

func TestTheFontsHaveEveryGlyph(t *testing.T) {
	for _, data := range [][]byte{resources.RegularFont, resources.BoldFont} {
		font, err := sfnt.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		for _, lang := range []Language{English, Korean} {
			for key, text := range texts(t, lang) {
				for _, r := range strings.ReplaceAll(text, "\n", "") + "…·×−" {
					if glyph, err := font.GlyphIndex(nil, r); glyph == 0 || err != nil {
						t.Errorf("%s %s: no glyph for %q", lang, key, r)
					}
				}
			}
		}
	}
}

func TestBothWeightsHaveTheSameGlyphs(t *testing.T) {
	regular, err := sfnt.Parse(resources.RegularFont)
	if err != nil {
		t.Fatal(err)
	}
	for r := range rune(0x20000) {
		if glyph, _ := regular.GlyphIndex(nil, r); (glyph != 0) != paint.HasGlyph(r) {
			t.Errorf("only one weight has %q", r)
		}
	}
}

func TestParticles(t *testing.T) {
	for _, c := range [][3]string{
		{"할머니", "이/가", "할머니가"}, {"삼촌", "이/가", "삼촌이"}, {"파랑 팀!", "은/는", "파랑 팀!은"},
		{"걸", "으로/로", "걸로"}, {"윷", "으로/로", "윷으로"}, {"걸", "을/를", "걸을"},
		{"팀 2", "이/가", "팀 2가"}, {"팀 3", "이/가", "팀 3이"}, {"ㅋㅋ", "이/가", "ㅋㅋ이"},
		{"Tom", "이/가", "Tom이"}, {"Anna", "이/가", "Anna가"}, {"X", "이/가", "X가"}, {"팀 R", "이/가", "팀 R이"},
		{"\u1100\u1175\u11b7", "이/가", "\u1100\u1175\u11b7이"}, {"🐯", "이/가", "🐯이(가)"},
	} {
		if got := withParticle(c[0], c[1]); got != c[2] {
			t.Errorf("got %s, want %s", got, c[2])
		}
	}
}

func TestNamesBecomeOneShortLine(t *testing.T) {
	for typed, want := range map[string]string{
		"  외할머니\n댁 ": "외할머니 댁", "가나다라마바사아자차": "가나다라마바사아…", "{{.Name}} %s": "{{.Name}} %s", "\u202e\t": "",
		"Александр": "Александр", "金씨 🐯 편": "씨 편",
	} {
		if got := Name(typed); got != want {
			t.Errorf("Name(%q) = %q, want %q", typed, got, want)
		}
	}
}
