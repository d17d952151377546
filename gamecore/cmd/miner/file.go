package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"strings"

	"madang/gamecore/yutnori/puzzle"
)

// write stores a set in the form that package puzzle reads.
func write(path string, set []puzzle.Puzzle) error {
	var file bytes.Buffer
	zipped, err := gzip.NewWriterLevel(&file, gzip.BestCompression)
	if err != nil {
		return err
	}
	for _, p := range set {
		moves := strings.Trim(fmt.Sprint(p.Solution), "[]")
		_, writeErr := fmt.Fprintf(zipped, "%v\t%v\t%v\t%s\n", p.Grade, p.Theme, p.Position, moves)
		err = errors.Join(err, writeErr)
	}
	if err := errors.Join(err, zipped.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
