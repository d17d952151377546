package levelfile

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"madang/gamecore/internal/script"
)

// Maze is a daily maze: the text of a level, and its two wins.
type Maze struct {
	Level        string
	Easy, Normal script.Script
}

const easyMark, normalMark = "\neasy: ", "\nnormal: "

// MazesName returns the name of the file that holds a day's mazes. Monday is 0.
func MazesName(day int) string {
	return fmt.Sprintf("mazes/%d-%s.txt", day+1, strings.ToLower(time.Weekday((day+1)%7).String()))
}

// FormatMazes writes mazes, with a blank line between them.
func FormatMazes(mazes []Maze) string {
	blocks := make([]string, len(mazes))
	for i, m := range mazes {
		blocks[i] = m.Level + easyMark + m.Easy.String() + normalMark + m.Normal.String()
	}
	return strings.Join(blocks, "\n\n")
}

// ParseMazes reads what FormatMazes writes, and does not check the levels.
func ParseMazes(text string) ([]Maze, error) {
	var mazes []Maze
	for block := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")), "\n\n") {
		level, wins, _ := strings.Cut(block, easyMark)
		easyText, normalText, hasBoth := strings.Cut(wins, normalMark)
		if !hasBoth {
			return nil, fmt.Errorf("maze %d does not end in its easy and its normal win", len(mazes)+1)
		}
		easy, easyErr := script.Parse(easyText)
		normal, normalErr := script.Parse(normalText)
		if err := errors.Join(easyErr, normalErr); err != nil {
			return nil, fmt.Errorf("maze %d: %w", len(mazes)+1, err)
		}
		mazes = append(mazes, Maze{level, easy, normal})
	}
	return mazes, nil
}
