// Package levelfile is the text format of a level in Journey to a star.
package levelfile

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
)

// File is a map and its settings. A setting that is left out is zero.
type File struct {
	Rows []string
	// ID stays with the level wherever it moves in the course.
	ID int
	// StepMillis is the pace, and Wait the steps for which the guard stands at the start.
	StepMillis, Wait int
	// Walls is how many walls the level is meant to be won with.
	Walls int
	// Formerly is the Fingerprint of the map that an earlier release had for this level.
	Formerly int
}

// Parse reads rows of a map and settings such as "wait = 8". It skips blank
// lines and lines that begin with ';', and does not check the map.
func Parse(text string) (File, error) {
	var f File
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		line = strings.TrimSpace(line)
		switch name, value, isSetting := strings.Cut(line, "="); {
		case line == "" || line[0] == ';':
		case isSetting:
			if err := f.set(strings.TrimSpace(name), strings.TrimSpace(value)); err != nil {
				return File{}, err
			}
		default:
			f.Rows = append(f.Rows, line)
		}
	}
	return f, nil
}

func (f *File) set(name, value string) error {
	settings := map[string]*int{
		"id": &f.ID, "stepMillis": &f.StepMillis, "wait": &f.Wait, "walls": &f.Walls, "formerly": &f.Formerly,
	}
	setting, known := settings[name]
	if !known {
		return fmt.Errorf("%q is none of id, stepMillis, wait, walls and formerly", name)
	}
	number, err := strconv.Atoi(value)
	if err != nil || number < 0 {
		return fmt.Errorf("%s is %q, not a whole number from 0", name, value)
	}
	*setting = number
	return nil
}

// Fingerprint is half the CRC-32 of a map's rows joined by line feeds, which fits any int.
func Fingerprint(rows []string) int {
	return int(crc32.ChecksumIEEE([]byte(strings.Join(rows, "\n"))) / 2)
}
