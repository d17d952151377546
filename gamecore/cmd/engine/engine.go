package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"madang/gamecore/internal/plaintext"
	"madang/gamecore/yutnori"
)

type engine struct {
	rules  yutnori.Rules
	random *rand.Rand
}

type question struct {
	name      string
	arguments string
	answer    func(e engine, arguments []string) (string, error)
}

var questions = []question{
	{"yut throw", "THROW SIDES SEAT BANK PHASE", engine.yutThrow},
	{"yut moves", "SIDES SEAT BANK PHASE", engine.yutMoves},
	{"yut rank", "SIDES SEAT BANK PHASE", engine.yutRank},
	{"yut best", "LEVEL SIDES SEAT BANK PHASE", engine.yutBest},
	{"yut value", "SIDES SEAT BANK PHASE", engine.yutValue},
	{"ttt best", "LEVEL K BOARD", engine.tttBest},
	{"ttt value", "K BOARD", engine.tttValue},
	{"vanish value", "X O TURN", engine.vanishValue},
	{"vanish best", "LEVEL X O TURN", engine.vanishBest},
	{"ultimate moves", "MOVES", engine.ultimateMoves},
	{"ultimate best", "LEVEL MOVES", engine.ultimateBest},
}

// serve answers until the input ends. Each answer is one unbuffered write, so
// a program can wait for it before asking again.
func (e engine) serve(in io.Reader, out io.Writer) error {
	lines := newLineReader(in)
	for {
		line, err := lines.next()
		// Files that were joined have a byte-order mark at the start of each part.
		words := strings.Fields(strings.ToLower(strings.TrimPrefix(line, "\ufeff")))
		var reply string
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine), errors.Is(err, plaintext.ErrNotUTF8):
		case err != nil:
			return err
		case len(words) == 0:
			continue
		default:
			reply, err = e.answer(words)
		}
		if err != nil {
			reply = "error: " + err.Error()
		}
		if _, err := fmt.Fprintln(out, reply); err != nil {
			return err
		}
	}
}

func (e engine) answer(words []string) (string, error) {
	name := strings.Join(words[:min(2, len(words))], " ")
	var known []string
	for _, q := range questions {
		if q.name != name {
			known = append(known, q.name)
			continue
		}
		if len(words[2:]) != len(strings.Fields(q.arguments)) {
			return "", fmt.Errorf("the question is: %s %s", q.name, q.arguments)
		}
		return q.answer(e, words[2:])
	}
	return "", fmt.Errorf("%q is not one of %s", name, strings.Join(known, ", "))
}
