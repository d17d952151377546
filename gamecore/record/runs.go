package record

import (
	"errors"
	"strconv"
	"strings"
)

// encodeRuns writes a repeated move once, as "move*count": real-time games
// make a move every step, and mostly the same one.
func encodeRuns[M Move](moves []M) []string {
	runs := []string{}
	for len(moves) > 0 {
		count := 1
		for count < len(moves) && moves[count] == moves[0] {
			count++
		}
		run := Word(moves[0])
		if count > 1 {
			run += "*" + strconv.Itoa(count)
		}
		runs = append(runs, run)
		moves = moves[count:]
	}
	return runs
}

func decodeRun[M Move](run string) (move M, count int64, err error) {
	text, countText, repeated := strings.Cut(run, "*")
	count = 1
	if repeated {
		count, err = strconv.ParseInt(countText, 10, 64)
	}
	if err != nil || count < 1 {
		return move, 0, errors.New("not a count of moves")
	}
	move, err = ParseMove[M](text)
	return move, count, err
}

// playRun refuses at once a run that would make more than limit moves in all.
func (r *Record[O, S, M]) playRun(run string, limit int) error {
	move, count, err := decodeRun[M](run)
	if err != nil {
		return err
	}
	if count > int64(limit-len(r.moves)) {
		return r.limitError()
	}
	for range count {
		if err := r.apply(move); err != nil {
			return err
		}
	}
	return nil
}

func (r *Record[O, S, M]) moveError(run string, cause error) error {
	return &MoveError{Number: len(r.moves) + 1, Text: run, Cause: cause}
}
