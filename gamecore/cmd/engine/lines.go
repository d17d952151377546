package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"madang/gamecore/internal/plaintext"
)

// maxLine is the longest question in bytes, without its line ending.
const maxLine = 4 << 10

var errLongLine = errors.New("the line is longer than 4 KiB")

type lineReader struct{ *bufio.Reader }

func newLineReader(r io.Reader) lineReader {
	return lineReader{bufio.NewReaderSize(r, maxLine+len("\r\n"))}
}

// next returns a line, or io.EOF. It skips one that is too long, without holding
// it in memory, or not UTF-8, and returns errLongLine or plaintext.ErrNotUTF8.
func (r lineReader) next() (string, error) {
	line, err := r.ReadSlice('\n')
	overflowed := errors.Is(err, bufio.ErrBufferFull)
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = r.ReadSlice('\n')
	}
	if err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)) {
		return "", err
	}
	line = bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
	if overflowed || len(line) > maxLine {
		return "", errLongLine
	}
	if !utf8.Valid(line) {
		return "", plaintext.ErrNotUTF8
	}
	return string(line), nil
}
