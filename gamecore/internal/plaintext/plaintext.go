// Package plaintext is the one place where a file's bytes become text.
package plaintext

import (
	"errors"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrNotUTF8 refuses another encoding, which could only be guessed.
var ErrNotUTF8 = errors.New("the text is not UTF-8")

// Decode honours a byte-order mark. With ErrNotUTF8 it still returns the bytes.
func Decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(text) {
		return data, ErrNotUTF8
	}
	return text, nil
}

// ReadFile returns a file's text.
func ReadFile(files fs.FS, name string) (string, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return "", err
	}
	text, err := Decode(data)
	return string(text), err
}
