package frame

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/host"
	"madang/widgets/internal/kit"
	"madang/widgets/internal/platform"
	"madang/widgets/internal/words"
)

// listedAtOnce keeps a crowded folder quick to show. The newest files come first.
const listedAtOnce = 100

func (f *Frame) openBrowser(p *host.Page) {
	f.browse(p, f.env.Say("open.title"), func(path string) {
		f.Pop()
		f.opened(platform.ReadRecordFile(path))
	})
}

func (f *Frame) saveBrowser(name string, data []byte) host.Screen {
	return func(p *host.Page) {
		f.browse(p, f.env.Say("share.file"), nil)
		p.Confirm = func() {
			path := filepath.Join(f.folder, name)
			f.Pop()
			f.saved(path, writeNew(path, data))
		}
		p.Footer = kit.NewButton(f.env.Say("folders.save-here"), p.Confirm).Styled(kit.Main)
	}
}

// writeNew never replaces a file of the player's.
func writeNew(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// browse lists the current folder's folders, and its records too if one can be picked.
func (f *Frame) browse(p *host.Page, title string, pick func(path string)) {
	if f.folder == "" {
		f.folder, f.listed = startFolder(), listedAtOnce
	}
	enter := func(folder string) func() {
		return func() {
			f.folder, f.listed = folder, listedAtOnce
			f.Rebuild()
		}
	}
	rows := kit.Column(6, kit.Note(f.folder))
	if parent := filepath.Dir(f.folder); parent != f.folder {
		rows.Add(kit.Link(f.env.Say("folders.up"), "", enter(parent)))
	} else {
		for _, drive := range otherDrives(f.folder) {
			rows.Add(kit.Link(drive, "", enter(drive)))
		}
	}
	folders, files, err := listFolder(f.folder)
	if err != nil {
		rows.Add(kit.Body(f.env.Say("open.unreadable", words.With{"Cause": err.Error()})))
	}
	if pick != nil {
		var links []fyne.CanvasObject
		for _, file := range files[:min(len(files), f.listed)] {
			links = append(links, kit.Link(file.Name(), file.ModTime().Format("2006-01-02 15:04"),
				func() { pick(filepath.Join(f.folder, file.Name())) }))
		}
		if len(links) == 0 {
			links = append(links, kit.Note(f.env.Say("folders.no-records")).Centred())
		}
		rows.Objects = append(rows.Objects, links...)
	}
	for _, name := range folders[:min(len(folders), f.listed)] {
		rows.Add(kit.Link(name+string(filepath.Separator), "", enter(filepath.Join(f.folder, name))))
	}
	if len(folders) > f.listed || pick != nil && len(files) > f.listed {
		rows.Add(kit.NewButton(f.env.Say("folders.more"), func() {
			f.listed *= 2
			f.Rebuild()
		}))
	}
	p.Sheet, p.Title, p.Content = true, title, rows
}

// otherDrives lists the other roots on Windows, where no folder leads to them.
func otherDrives(root string) (drives []string) {
	for letter := 'A'; letter <= 'Z' && filepath.VolumeName(root) != ""; letter++ {
		drive := string(letter) + `:\`
		if _, err := os.Stat(drive); err == nil && drive != root {
			drives = append(drives, drive)
		}
	}
	return drives
}

func startFolder() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return string(filepath.Separator)
	}
	if info, err := os.Stat(filepath.Join(home, "Downloads")); err == nil && info.IsDir() {
		return filepath.Join(home, "Downloads")
	}
	return home
}

func listFolder(folder string) (folders []string, files []os.FileInfo, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		info, err := os.Stat(filepath.Join(folder, entry.Name())) // follows links
		switch extension := strings.ToLower(filepath.Ext(entry.Name())); {
		case err != nil || strings.HasPrefix(entry.Name(), "."):
		case info.IsDir():
			folders = append(folders, entry.Name())
		case info.Mode().IsRegular() && (extension == ".json" || extension == ".txt"):
			files = append(files, info)
		}
	}
	slices.SortStableFunc(files, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return folders, files, err
}
