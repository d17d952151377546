package backup_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"strings"
	"testing"

	"madang/gamecore/backup"
	"madang/gamecore/store"
)

func sample() []byte { return must(os.ReadFile("testdata/v1.zip")) }

// rezipped returns a backup with files changed or added, as by a zip tool.
func rezipped(data []byte, edit func(files map[string]string, to *zip.Writer)) []byte {
	files := map[string]string{}
	for _, file := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		files[file.Name] = string(must(io.ReadAll(must(file.Open()))))
	}
	var packed bytes.Buffer
	to := zip.NewWriter(&packed)
	edit(files, to)
	for name, text := range files {
		must(io.WriteString(must(to.Create(name)), text))
	}
	must(0, to.Close())
	return packed.Bytes()
}

func with(name, text string) []byte {
	return rezipped(sample(), func(files map[string]string, _ *zip.Writer) { files[name] = text })
}

func TestTheSampleRestores(t *testing.T) {
	folders := rezipped(sample(), func(_ map[string]string, to *zip.Writer) { must(to.Create("history/")) })
	for _, data := range [][]byte{sample(), folders} {
		files := store.Disk(t.TempDir())
		added := restore(files, data).Added
		if added[backup.Finished] != 2 || len(entriesOf(files)) != 1 || len(must(files.All())) != 21 {
			t.Errorf("added %v, and holds %v", added, must(files.All()))
		}
	}
}

func TestEveryFileTravelsButNoToken(t *testing.T) {
	travels := map[string]string{"later/on/people.json": `{"version":1,"data":[]}`, "settings.json": "{}"}
	stored := map[string]string{
		"rooms/ABCD.json": "secret", "together.json.damaged-1": "secret", ".writing-1": "secret", ".lock-rooms": "",
		"together.json": `{"version":1,"data":{"name":"나","room":{"owner":"secret"},"later":"secret"}}`,
	}
	maps.Copy(stored, travels)
	travels["together.json"] = `{"version":1,"data":{"name":"나"}}`
	data := backUp(holding(stored))
	rezipped(data, func(files map[string]string, _ *zip.Writer) {
		delete(files, "madang-backup.json")
		if !maps.Equal(files, travels) {
			t.Errorf("the backup holds %v", files)
		}
	})
	device := holding(map[string]string{"settings.json": "mine", "together.json": `{"version":1,"data":{"room":{"owner":"x"}}}`})
	restore(device, data)
	travels["settings.json"] = "mine"
	travels["together.json"] = `{"version":1,"data":{"name":"나","room":{"owner":"x"}}}`
	if got := contentsOf(device); !maps.Equal(got, travels) {
		t.Errorf("restored as %v", got)
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	claiming := func(files int, size uint64) []byte {
		return rezipped(sample(), func(_ map[string]string, to *zip.Writer) {
			for i := range files {
				must(to.CreateRaw(&zip.FileHeader{Name: strings.Repeat("a", i+1), UncompressedSize64: size}))
			}
		})
	}
	without := func(name string) []byte {
		return rezipped(sample(), func(files map[string]string, _ *zip.Writer) { delete(files, name) })
	}
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":            {nil, backup.ErrNotBackup},
		"a game":           {must(game(1, 5).Encode()), backup.ErrNotBackup},
		"another zip":      {without("madang-backup.json"), backup.ErrNotBackup},
		"a file changed":   {with("snake.best.json", `{"version":1,"data":{}}`), backup.ErrAltered},
		"a file added":     {with("more.json", "{}"), backup.ErrAltered},
		"a file removed":   {without("settings.json"), backup.ErrAltered},
		"newer":            {with("madang-backup.json", `{"format":[],"version":2}`), store.ErrNewer},
		"a newer file":     {backUp(holding(map[string]string{"yutnori.best.json": `{"version":9}`})), store.ErrNewer},
		"up a folder":      {with("history/../../x.json", ""), backup.ErrPath},
		"from the root":    {with("/x.json", ""), backup.ErrPath},
		"a Windows path":   {with(`..\x.json`, ""), backup.ErrPath},
		"a drive":          {with("C:x.json", ""), backup.ErrPath},
		"a huge file":      {claiming(1, 1<<63), backup.ErrTooLarge},
		"too large in all": {claiming(5, store.MaxFileSize), backup.ErrTooLarge},
	} {
		if _, err := open(c.data); !errors.Is(err, c.want) {
			t.Errorf("%s: %v, want %v", name, err, c.want)
		}
	}
	for whole, n := sample(), 4; n < len(whole); n++ {
		if _, err := open(whole[:n]); !errors.Is(err, backup.ErrCutShort) {
			t.Fatalf("cut at %d: %v", n, err)
		}
	}
}

// Whatever the reader takes restores, and a second time adds nothing.
func FuzzOpen(f *testing.F) {
	f.Add(sample())
	f.Add(backUp(store.Memory()))
	f.Add(with("../x", "y"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := open(data); err != nil {
			return
		}
		files := store.Memory()
		restore(files, data)
		checkTally(t, restore(files, data).Added, nil)
	})
}

// The sum keeps FuzzOpen from the rules, so here a file is changed before it is backed up.
func FuzzBackedUpFile(f *testing.F) {
	files := store.Memory()
	restore(files, sample())
	for name, text := range contentsOf(files) {
		f.Add(name, text)
	}
	f.Add("yutnori.puzzles.json", `{"version":1,"data":{"days":[{"date":"2027-03-04","streak":3}]}}`)
	f.Fuzz(func(t *testing.T, name, text string) {
		data := backUp(holding(map[string]string{name: text}))
		if _, err := open(data); err != nil {
			if !errors.Is(err, store.ErrNewer) {
				t.Fatal(err)
			}
			return
		}
		device := holding(contentsOf(files))
		restore(device, data)
		checkTally(t, restore(device, data).Added, nil)
	})
}
