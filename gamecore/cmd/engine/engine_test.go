package main

import (
	"bufio"
	"errors"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"madang/gamecore/yutnori"
)

const (
	sampleQuestion = "ttt value 3 xo./.x./..o"
	sampleAnswer   = "--dw-dwd-"
)

// ask runs the program on some input and returns the lines that it wrote.
func ask(t *testing.T, input string, args ...string) []string {
	t.Helper()
	var stdout, stderr strings.Builder
	if status := run(args, strings.NewReader(input), &stdout, &stderr); status != 0 || stderr.Len() > 0 {
		t.Fatalf("status %d: %s", status, &stderr)
	}
	lines := strings.Split(stdout.String(), "\n")
	return lines[:len(lines)-1]
}

func TestMoveVectors(t *testing.T) {
	data, err := os.ReadFile("../../yutnori/testdata/yut-moves.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		question, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if got := ask(t, question); !slices.Equal(got, []string{want}) {
			t.Errorf("%s\n got %s\nwant %s", question, got, want)
		}
	}
}

func TestAnswers(t *testing.T) {
	for question, want := range map[string]string{
		"yut throw yut w,w/w,w 1 - throw":           "w,w/w,w 1 yut throw",
		"YUT Throw DO 5,W/8,w 1 MO,yut THROW":       "w,5/w,8 1 do,yut,mo move",
		"yut moves w,5/w,8 1 geol move":             "3,5/w,8 2 - throw | w,23:22/w,8 2 - throw | w,8/w,w 1 - throw",
		"yut best greedy w,5/w,8 1 geol move":       "w,8/w,w 1 - throw",
		"yut value w,5/f,f 2 - won":                 "0.00000 1.00000",
		"ttt best medium 3 x../.../...":             "5",
		"ttt best perfect 3 xo./.x./...":            "9",
		"ttt best easy 3 xox/xoo/ox.":               "9",
		"ttt value 4 ..../..../..../....":           strings.Repeat("d", 16),
		"ttt value 4 xxx../ooo../x..../o..../...x.": "---wl---wl-llll-lllllll-l",
	} {
		if got := ask(t, question); !slices.Equal(got, []string{want}) {
			t.Errorf("%s\n got %s\nwant %s", question, got, want)
		}
	}
}

func TestEveryLevelMakesALegalMove(t *testing.T) {
	for _, position := range []string{"w,5/w,8 1 do,geol move", "w,w,3,10/w,w,w,4/w,1,1,f 3 backdo,yut move"} {
		legal := strings.Split(ask(t, "yut moves "+position)[0], " | ")
		for _, level := range []string{"random", "greedy", "beginner", "skilled", "master"} {
			if got := ask(t, "yut best "+level+" "+position)[0]; !slices.Contains(legal, got) {
				t.Errorf("%s in %s: %s", level, position, got)
			}
		}
	}
}

func TestRankValuesEveryPositionOfMoves(t *testing.T) {
	for position, mover := range map[string]int{"w,5/w,8 1 do,geol move": 0, "w,w,3,10/w,w,w,4/w,1,1,f 3 backdo,yut move": 2, "w/19 2 mo move": 1} {
		var chances, positions []string
		for answer := range strings.SplitSeq(ask(t, "yut rank "+position)[0], " | ") {
			chance, next, _ := strings.Cut(answer, " ")
			chances, positions = append(chances, chance), append(positions, next)
			if want := strings.Fields(ask(t, "yut value "+next)[0])[mover]; chance != want {
				t.Errorf("%s: %s, want %s", next, chance, want)
			}
		}
		slices.Sort(positions)
		slices.Reverse(chances)
		if want := ask(t, "yut moves "+position)[0]; strings.Join(positions, " | ") != want || !slices.IsSorted(chances) {
			t.Errorf("%s: %q with %q, want %s, best first", position, positions, chances, want)
		}
	}
}

func TestChancesAddUp(t *testing.T) {
	fiveDecimals := regexp.MustCompile(`^[01]\.\d{5}$`)
	for _, position := range []string{"w/w 1 - throw", "w,5/w,8/2,f 2 geol move", "w/1/2/3 4 mo throw"} {
		words, sum := strings.Split(ask(t, "yut value "+position)[0], " "), 0.0
		for _, word := range words {
			chance, err := strconv.ParseFloat(word, 64)
			if sum += chance; err != nil || !fiveDecimals.MatchString(word) {
				t.Errorf("%s: %q is not a chance", position, word)
			}
		}
		if len(words) != strings.Count(position, "/")+1 || math.Abs(sum-1) > 0.0001 {
			t.Errorf("%s: %v", position, words)
		}
	}
}

func TestTolerances(t *testing.T) {
	for name, input := range map[string]string{
		"no final newline": sampleQuestion,
		"blank lines":      "\n \t\r\n" + sampleQuestion + "\n\n",
		"CRLF":             sampleQuestion + "\r\n",
		"byte-order mark":  "\ufeff" + sampleQuestion + "\n",
		"a later mark":     "\n\ufeff" + sampleQuestion + "\n",
		"extra spaces":     "  " + strings.ReplaceAll(sampleQuestion, " ", " \t ") + " \n",
		"capitals":         strings.ToUpper(sampleQuestion),
		"exactly 4 KiB":    strings.Repeat(" ", maxLine-len(sampleQuestion)) + sampleQuestion + "\r\n",
	} {
		if got := ask(t, input); !slices.Equal(got, []string{sampleAnswer}) {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestAnErrorNamesItsCauseAndTheEngineGoesOn(t *testing.T) {
	for question, cause := range map[string]string{
		strings.Repeat("x", maxLine+1):      "4 KiB",
		strings.Repeat("ttt ", 100*maxLine): "4 KiB",
		"chess":                             "not one of",
		"yut":                               "not one of",
		"\xff\x00":                          "not UTF-8",
		"yut moves w/w 1 do":                "SIDES SEAT BANK PHASE",
		"ttt value 3 .../.../... now":       "K BOARD",
		"yut throw six w/w 1 - throw":       "not a throw",
		"yut throw nak w/w 1 - throw":       "no nak",
		"yut throw do w/w 1 do move":        "a move is owed",
		"yut throw do f/w 1 - won":          "over",
		"yut moves w/w 1 - throw":           "a throw is owed",
		"yut rank w/w 1 - throw":            "a throw is owed",
		"yut moves f/w 1 - won":             "over",
		"yut best master w/w 1 yut throw":   "a throw is owed",
		"yut best wizard w/w 1 do move":     "level",
		"yut moves w/w 1 backdo move":       "nothing in the bank",
		"yut value 3/3 1 - throw":           "two sides",
		"yut value w/w 3 - throw":           "seat",
		"yut value w,w/w 1 - throw":         "numbers of pieces",
		"yut value 23/w 1 - throw":          "23:22",
		"yut value 30/w 1 - throw":          "station",
		"ttt best wizard 3 .../.../...":     "level",
		"ttt value three .../.../...":       "3, 4 or 5",
		"ttt value 4 .../.../...":           "not a board",
		"ttt value 3 .../..../...":          "not square",
		"ttt value 3 .../.q./...":           "not x, o",
		"ttt value 3 xx./.../...":           "x moves first",
		"ttt value 3 xxx/ooo/...":           "after a win",
		"ttt value 3 xxx/oo./...":           "over",
		"ttt best easy 3 xox/xoo/oxx":       "over",
	} {
		got := ask(t, question+"\n"+sampleQuestion)
		if len(got) != 2 || !strings.HasPrefix(got[0], "error: ") || !strings.Contains(got[0], cause) || got[1] != sampleAnswer {
			t.Errorf("%.40q: %q, want an error about %q and then an answer", question, got, cause)
		}
	}
	if got := ask(t, strings.Repeat("x", 3*maxLine)); len(got) != 1 {
		t.Errorf("a long last line without a newline: %q", got)
	}
}

func TestEachAnswerComesBeforeTheNextQuestion(t *testing.T) {
	stdin, questions := io.Pipe()
	answers, stdout := io.Pipe()
	status := make(chan int)
	go func() { status <- run(nil, stdin, stdout, io.Discard) }()
	replies := bufio.NewScanner(answers)
	for _, question := range []string{"?\n", sampleQuestion + "\n"} {
		if _, err := io.WriteString(questions, question); err != nil || !replies.Scan() {
			t.Fatalf("no answer to %q: %v", question, err)
		}
	}
	if err := questions.Close(); err != nil || replies.Text() != sampleAnswer || <-status != 0 {
		t.Errorf("the last answer was %q (%v)", replies.Text(), err)
	}
}

func TestRulesFlag(t *testing.T) {
	got := ask(t, "yut moves 5/w 1 do move\nyut throw nak w/w 1 - throw", "--rules", "family,nak")
	if want := []string{"21/w 2 - throw", "w/w 2 - throw"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMarksAndPlacesInTheRulesFlag(t *testing.T) {
	for _, c := range []struct{ rules, question, want string }{
		{"pit=29", "yut moves w,28/w,w 1 do move", "1,28/w,w 2 - throw | w,w/w,w 2 - throw"},
		{"twin=12", "yut moves w,10/w,12 1 gae move", "12,12/w,w 1 - throw | 2,10/w,12 2 - throw | w,27/w,12 2 - throw"},
		{"jump=7-23", "yut moves 4,f/w,w 1 geol move", "23:22,f/w,w 2 - throw"},
		{"festival", "yut value 29/w 1 - throw", "error: no piece stays on 29, which is a pit"},
		{"places", "yut value f/w/20:19 3 do move", "0.00000 0.00000 1.00000"},
		{"places", "yut value f/w/f 3 - won", "0.00000 0.00000 1.00000"},
	} {
		if got := ask(t, c.question, "--rules", c.rules); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%s under %s: got %q, want %q", c.question, c.rules, got, c.want)
		}
	}
}

func TestSeedFlag(t *testing.T) {
	input := strings.Repeat("ttt best easy 3 .../.../...\nyut best random w,5/w,8 1 do,geol move\n", 20)
	first := ask(t, input, "--seed", "1")
	if !slices.Equal(first, ask(t, input, "--seed=1")) || slices.Equal(first, ask(t, input, "--seed", "2")) {
		t.Error("the seed does not decide the answers")
	}
}

func TestHelpNamesEveryQuestionAndRule(t *testing.T) {
	help := strings.Join(ask(t, "", "--help"), "\n")
	var names []string
	for _, q := range questions {
		names = append(names, q.name)
	}
	for _, s := range new(yutnori.Rules).Switches() {
		names = append(names, s.Name)
	}
	for _, name := range names {
		if !strings.Contains(help, name) {
			t.Errorf("the help lacks %q", name)
		}
	}
}

func TestFailuresTakeOneLine(t *testing.T) {
	for args, want := range map[string]int{
		"--rules chess": exitUsage, "--rules pit=20": exitUsage, "--seed x": exitUsage, "--colour": exitUsage, "ttt": exitUsage, "": exitFailure,
	} {
		var stdout, stderr strings.Builder
		status := run(strings.Fields(args), iotest.ErrReader(errors.New("broken input")), &stdout, &stderr)
		if status != want || stdout.Len() > 0 || strings.Count(stderr.String(), "\n") != 1 {
			t.Errorf("%q: status %d, output %q and %q", args, status, &stdout, &stderr)
		}
	}
}

func FuzzEngine(f *testing.F) {
	for _, question := range []string{
		sampleQuestion, "ttt best perfect 3 x.../..../..../....", "yut throw mo w,15:25/f,8 2 yut throw",
		"yut moves w,5/w,8 1 backdo,geol move", "yut best master w/23:27/3 2 do move", "yut value w/1 1 - throw",
	} {
		f.Add(question)
	}
	f.Fuzz(func(t *testing.T, line string) {
		got := ask(t, strings.ReplaceAll(line, "\n", " ")+"\n"+sampleQuestion, "--seed", "1")
		if len(got) < 1 || len(got) > 2 || got[len(got)-1] != sampleAnswer || got[0] == "" || !utf8.ValidString(got[0]) {
			t.Errorf("%q: %q", line, got)
		}
	})
}
