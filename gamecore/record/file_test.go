package record

import (
	"errors"
	"strings"
	"testing"

	"madang/gamecore/store"
)

const sample = `{"format":"madang-record","version":1,"game":"ladder","started":"2026-02-17T09:30:00Z",` +
	`"help":{"undo":true},"options":{"top":9,"name":"할머니"},"seed":"18446744073709551615","moves":["up*3","down"]}`

// edited returns sample with pairs of old and new text replaced.
func edited(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sample) }

func decode(text string) (*climb, error) { return Decode[ladderOptions, ladder, step]([]byte(text)) }

func decodeStored(text string) (*climb, error) {
	return DecodeStored[ladderOptions, ladder, step]([]byte(text))
}

func checkStoredOpens(t *testing.T, text, want string) {
	t.Helper()
	game, err := decodeStored(text)
	if err != nil {
		t.Fatalf("%.300q: %v", text, err)
	}
	if got, err := game.Encode(); err != nil || string(got) != want {
		t.Errorf("opened as %.300s (%v), want %.300s", got, err, want)
	}
}

// checkOpens checks that text decodes to the game whose encoding is want.
func checkOpens(t *testing.T, text, want string) {
	t.Helper()
	game, err := decode(text)
	if err != nil {
		t.Fatalf("%.300q: %v", text, err)
	}
	if got, err := game.Encode(); err != nil || string(got) != want {
		t.Errorf("opened as %s (%v), want %s", got, err, want)
	}
	if name, err := GameOf([]byte(text)); err != nil || name != "ladder" {
		t.Errorf("the game is %q (%v)", name, err)
	}
}

func TestFormat(t *testing.T) {
	if got, err := sampleGame(t).Encode(); err != nil || string(got) != sample {
		t.Errorf("encoded as %s (%v)", got, err)
	}
	for _, text := range []string{sample, edited(`"up*3","down"`, "")} {
		checkOpens(t, text, text)
	}
}

func TestEachRefusalHasItsCause(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"empty":                {"", ErrNotRecord},
		"a picture":            {"\x89PNG\r\n\x1a\n\x00\x00", ErrNotRecord},
		"other JSON":           {`{"name":"madang-record"}`, ErrNotRecord},
		"no version":           {edited(`"version":1,`, ""), ErrNotRecord},
		"one byte too large":   {sample + strings.Repeat(" ", MaxSize+1-len(sample)), ErrTooLarge},
		"cut short":            {sample[:len(sample)-9], ErrCutShort},
		"two games":            {sample + edited(`"down"`, `"up"`), ErrSeveralGames},
		"words about a record": {"I will send you the madang-record tomorrow", ErrNotRecord},
		"cut at its start":     {sample[1:], ErrCutShort},
		"bad time":             {edited("2026-02-17", "17/02/2026"), ErrOptions},
		"unwritable time":      {edited("00Z", "00+24:00"), ErrOptions},
		"deeply nested":        {edited(`"help":`, `"help":`+strings.Repeat("[", 100_000)), ErrBroken},
		"no game":              {edited(`"game"`, `"gmae"`), ErrBroken},
		"no moves":             {edited(`"moves"`, `"mvoes"`), ErrBroken},
		"moves of wrong type":  {edited(`"down"`, "7"), ErrBroken},
		"newer":                {edited(`"version":1`, `"version":99`), store.ErrNewer},
		"newer in a new shape": {`{"format":"madang-record","version":99,"game":{"id":7},"moves":"?"}`, store.ErrNewer},
		"another game":         {edited("ladder", "chess"), ErrOtherGame},
		"bad seed":             {edited("1844", "-1844"), ErrOptions},
		"no options":           {edited(`"options"`, `"extras"`), ErrOptions},
		"unreadable options":   {edited(`"top":9`, `"top":"x"`), ErrOptions},
		"impossible options":   {edited(`"top":9`, `"top":0`), ErrOptions},
		"illegal move":         {edited("up*3", "down"), errOffLadder},
		"one vast run":         {edited("up*3", "up*9223372036854775807"), ErrTooLarge},
		"many long runs":       {edited(`"top":9`, `"top":999999999`, `"down"`, strings.Repeat(`"up*999999",`, 900)+`"up"`), ErrTooLarge},
	} {
		if game, err := decode(c.text); game != nil || !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", name, err, c.want)
		}
	}
}

func TestTheLargestFileOpens(t *testing.T) {
	checkOpens(t, sample+strings.Repeat(" ", MaxSize-len(sample)), sample)
}

func TestTheFirstBadMoveIsNamed(t *testing.T) {
	for run, number := range map[string]int{
		"down*5": 7, "up*7": 10, "jump": 4, "": 4, "up*0": 4, "up*-1": 4, "up*": 4, "up*2*2": 4, "up*99999999999999999999": 4,
	} {
		_, err := decode(edited(`"down"`, `"`+run+`","fly"`))
		var refused *MoveError
		if !errors.As(err, &refused) || refused.Number != number || refused.Text != run || !strings.Contains(err.Error(), run) {
			t.Errorf("%q: %v, want move %d", run, err, number)
		}
	}
}

func TestPracticeHasItsOwnVersion(t *testing.T) {
	game := sampleGame(t)
	game.Practice = true
	want := edited(`"version":1`, `"version":2`, `"options"`, `"practice":true,"options"`)
	if got, err := game.Prefix(4).Encode(); err != nil || string(got) != want {
		t.Errorf("encoded as %s (%v)", got, err)
	}
	checkOpens(t, want, want)
	checkOpens(t, mustText(t, game), want)
}

func TestStoredFilesAreNotRepaired(t *testing.T) {
	for _, text := range []string{sample, "\ufeff" + sample + "\r\n"} {
		checkStoredOpens(t, text, sample)
	}
	for text, want := range map[string]error{
		"":                           ErrBroken,
		"Here: " + sample:            ErrBroken,
		sample + sample:              ErrBroken,
		sample[:99]:                  ErrCutShort,
		edited("17T09", "17 09"):     ErrOptions,
		edited("up*3", "up3"):        errNotAStep,
		edited("up*3", "UP*3"):       errNotAStep,
		edited("할", "\xc7\xd2"):      ErrNotUTF8,
		edited(`n":1`, `n":99`):      store.ErrNewer,
		mustText(t, sampleGame(t)):   ErrBroken,
		edited("up*3", "up*4000001"): ErrTooLarge,
	} {
		if _, err := decodeStored(text); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", text, err, want)
		}
	}
}

func TestAGameTooLargeToShareIsStillStored(t *testing.T) {
	game, err := New[ladderOptions, ladder, step](ladderOptions{9, strings.Repeat("a", MaxSize)}, 1)
	if err != nil {
		t.Fatal(err)
	}
	saved, err := game.Encode()
	if err != nil {
		t.Fatal(err)
	}
	checkStoredOpens(t, string(saved), string(saved))
	if _, err := game.Text(); !errors.Is(err, ErrTooLarge) {
		t.Errorf("made text that would not open (%v)", err)
	}
}

func TestEncodeRefusesWhatCannotBeStored(t *testing.T) {
	game, err := New[ladderOptions, ladder, step](ladderOptions{9, strings.Repeat("a", store.MaxFileSize)}, 1)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := game.Encode(); !errors.Is(err, ErrTooLarge) {
		t.Errorf("made a file that would not open (%v)", err)
	}
}

func FuzzRecord(f *testing.F) {
	for _, text := range mangledSamples(f) {
		f.Add(text)
	}
	f.Add(mustText(f, sampleGame(f)))
	f.Fuzz(func(t *testing.T, text string) {
		game, err := decode(text)
		if err != nil {
			return
		}
		saved, err := game.Encode()
		if err != nil {
			t.Fatalf("a game that opened cannot be saved: %v", err)
		}
		checkOpens(t, string(saved), string(saved))
		checkStoredOpens(t, string(saved), string(saved))
	})
}

func FuzzStoredRecord(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		game, err := decodeStored(text)
		if err != nil {
			return
		}
		saved, err := game.Encode()
		if err != nil {
			t.Fatalf("a game that opened cannot be saved: %v", err)
		}
		checkStoredOpens(t, string(saved), string(saved))
	})
}
