package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// maxLine is the longest question in bytes, without its line ending.
const maxLine = 4 << 10

var errLongLine = errors.New("the line is longer than 4 KiB")

type lineReader struct{ *bufio.Reader }

func newLineReader(r io.Reader) lineReader {
	return lineReader{bufio.NewReaderSize(r, maxLine+len("\r\n"))}
}

// next returns a line, or io.EOF. It skips one that is too long without
// holding it in memory, and returns errLongLine.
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
	return string(line), nil
}
