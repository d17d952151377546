package record_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"madang/gamecore/journey"
	"madang/gamecore/record"
	"madang/gamecore/snake"
	"madang/gamecore/tictactoe"
	"madang/gamecore/yutnori"
)

var (
	openYutnori = record.Decode[yutnori.Options, yutnori.State, yutnori.Move]
	loadYutnori = record.DecodeStored[yutnori.Options, yutnori.State, yutnori.Move]
	openJourney = record.Decode[journey.Options, *journey.State, journey.Move]
	loadSnake   = record.DecodeStored[snake.Options, *snake.State, snake.Move]
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sample(name string) []byte { return must(os.ReadFile(filepath.Join("testdata", name))) }

func Example() {
	game := must(record.New[tictactoe.Options, tictactoe.Board, tictactoe.Cell](tictactoe.Options{Size: 3, Line: 3}, 1))
	for _, cell := range []tictactoe.Cell{4, 0, 0} {
		fmt.Println("accepted:", game.Play(cell) == nil)
	}
	message := "Your turn!\n> " + must(game.Text())
	received := must(record.Decode[tictactoe.Options, tictactoe.Board, tictactoe.Cell]([]byte(message)))
	fmt.Println(string(must(received.Encode())))
	// Output:
	// accepted: true
	// accepted: true
	// accepted: false
	// {"format":"madang-record","version":1,"game":"tictactoe","options":{"size":3,"line":3},"seed":"1","moves":["5","1"]}
}

func TestEachVersionOpens(t *testing.T) {
	for _, name := range []string{"v1.json", "v2.json"} {
		game := must(loadYutnori(sample(name)))
		if !game.State().Over() || game.Practice != (name == "v2.json") || !bytes.Equal(must(game.Encode()), sample(name)) {
			t.Errorf("%s opened as %s", name, must(game.Encode()))
		}
	}
}

func TestWhatArrivesOpensAsItWasSent(t *testing.T) {
	once, _, _ := bytes.Cut(sample("pasted-twice.txt"), []byte("\n"))
	for name, want := range map[string][]byte{
		"short-v1.txt": sample("v1.json"), "markdown-yutnori.txt": sample("v1.json"), "pasted-twice.txt": once,
	} {
		if got := must(must(openYutnori(sample(name))).Encode()); !bytes.Equal(got, want) {
			t.Errorf("%s opened as %s", name, got)
		}
	}
}

func TestAGameOfFourSidesIsShort(t *testing.T) {
	if text := must(must(loadYutnori(sample("v1.json"))).Text()); len(text) > 550 {
		t.Errorf("it takes %d characters", len(text))
	}
}

func TestWhatCannotOpenNamesItsCause(t *testing.T) {
	if _, err := openJourney(sample("markdown-journey.txt")); !errors.Is(err, record.ErrMarkdown) {
		t.Errorf("a level without its star: %v", err)
	}
	if _, err := openYutnori(sample("stray-byte.txt")); !errors.Is(err, record.ErrNotUTF8) {
		t.Errorf("a stray byte: %v", err)
	}
	_, err := openYutnori(sample("yut-10001-moves.json"))
	checkLimit(t, err, 10_000)
}

func checkLimit(t *testing.T, err error, want int) {
	t.Helper()
	var limit *record.MoveLimitError
	if !errors.As(err, &limit) || limit.Limit != want || !errors.Is(err, record.ErrTooLarge) {
		t.Errorf("%v, want the limit of %d moves", err, want)
	}
}

func TestPlayStopsAtTheLimit(t *testing.T) {
	game := must(loadSnake(bytes.Replace(sample("snake-at-limit.json"), []byte("2000000"), []byte("1999999"), 1)))
	if game.Full() {
		t.Fatal("full one move early")
	}
	if err := game.Play(snake.Move{}); err != nil || !game.Full() {
		t.Fatalf("the last move: %v", err)
	}
	checkLimit(t, game.Play(snake.Move{}), 2_000_000)
	if got := must(game.Encode()); !bytes.Equal(got, bytes.TrimSpace(sample("snake-at-limit.json"))) {
		t.Errorf("saved as %s", got)
	}
}

func TestASaveThatWentPastTheLimitOpensWhole(t *testing.T) {
	game := must(loadSnake(bytes.Replace(sample("snake-at-limit.json"), []byte("2000000"), []byte("2000040"), 1)))
	if moves := len(game.Prefix(2_000_040).Moves()); moves != 2_000_040 || !game.Full() {
		t.Errorf("it has %d moves", moves)
	}
	_, err := game.Text()
	checkLimit(t, err, 2_000_000)
}
