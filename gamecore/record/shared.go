package record

import (
	"errors"
	"slices"
	"strings"
)

// MaxSize is the largest file that Decode reads, in bytes.
const MaxSize = 4 << 20

// GameOf returns the name of the game that Decode would find.
func GameOf(data []byte) (string, error) {
	f, err := find(data)
	return f.Game, err
}

// Decode replays what a player brings: JSON or short text, as editors and
// chats leave it. It returns a record only if every move is legal.
func Decode[O Options[S], S State[S, M], M Move](data []byte) (*Record[O, S, M], error) {
	f, err := find(data)
	if err != nil {
		return nil, err
	}
	if spaceMayBeLost[O, S](f) {
		return nil, ErrWrapped
	}
	r, err := begin[O, S, M](f)
	if errors.Is(err, ErrOptions) && slices.ContainsFunc(f.Moves, lostAsterisk[M]) {
		return nil, ErrMarkdown // nothing says where in the options an asterisk stood
	}
	if err != nil {
		return nil, err
	}
	if err := checkKeys[O](f); err != nil {
		return nil, err
	}
	for _, run := range f.Moves {
		if err := r.playSharedRun(retyped(run)); err != nil {
			return nil, r.moveError(run, err)
		}
	}
	return r, nil
}

// playSharedRun puts back the asterisk that Markdown took from "yut*2", but
// only where the rules refuse the run as it stands.
func (r *Record[O, S, M]) playSharedRun(run string) error {
	limit, before := r.options.MostMoves(), len(r.moves)
	refusal := r.playRun(run, limit)
	if refusal == nil || len(r.moves) > before {
		return refusal
	}
	for _, mended := range withAsterisk(run) {
		if r.playRun(mended, limit) == nil {
			return nil
		}
		if len(r.moves) > before {
			r.moves = r.moves[:before] // so that the refusal bears the run's own number
			break
		}
	}
	return refusal
}

func lostAsterisk[M Move](run string) bool {
	readable := func(run string) bool {
		_, _, err := decodeRun[M](run)
		return err == nil
	}
	return !readable(run) && slices.ContainsFunc(withAsterisk(run), readable)
}

// withAsterisk returns each way to read a run's last digits as a count that Encode could have written.
func withAsterisk(run string) []string {
	const longestCount = 7
	var runs []string
	digits := len(strings.TrimRight(run, "0123456789"))
	for at := max(1, digits, len(run)-longestCount); at < len(run); at++ {
		if count := run[at:]; count != "1" && count[0] != '0' {
			runs = append(runs, run[:at]+"*"+count)
		}
	}
	return runs
}
