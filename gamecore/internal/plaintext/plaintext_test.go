package plaintext

import (
	"errors"
	"testing"
	"testing/fstest"
)

func TestOnlyAByteOrderMarkNamesAnotherEncoding(t *testing.T) {
	for name, c := range map[string]struct {
		data string
		want error
	}{
		"UTF-8":                     {"윷 1", nil},
		"UTF-8 with a mark":         {"\xef\xbb\xbf윷 1", nil},
		"UTF-16LE with a mark":      {"\xff\xfe\x37\xc7 \x001\x00", nil},
		"UTF-16BE with a mark":      {"\xfe\xff\xc7\x37\x00 \x001", nil},
		"CP949":                     {"\xc0\xb7 1", ErrNotUTF8},
		"a stray byte":              {"윷 1\xa0", ErrNotUTF8},
		"a stray byte after a mark": {"\xef\xbb\xbf윷 1\xa0", ErrNotUTF8},
	} {
		text, err := ReadFile(fstest.MapFS{"file": {Data: []byte(c.data)}}, "file")
		if !errors.Is(err, c.want) || err == nil && text != "윷 1" {
			t.Errorf("%s: %q, %v", name, text, err)
		}
	}
}
