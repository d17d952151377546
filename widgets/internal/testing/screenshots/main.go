//go:build linux

// Screenshots photographs the built app in real windows, for the README. Run it with make screenshots.
package main

import (
	"bytes"
	"embed"
	"errors"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"

	"madang/gamecore/store"
	"madang/widgets/internal/testing/xvfb"
	"madang/widgets/internal/words"
)

// data is the folder that every scene starts from.
//
//go:embed data
var data embed.FS

type scene struct {
	game, theme   string
	width, height int
	// button is the key of one to press first.
	button string
	// script is for xdotool.
	script string
	// family opens the family's game, in the picture's language, with no winning chance.
	family bool
}

var sheets = map[string][]scene{
	"phones": {
		{theme: "light", width: 360, height: 720},
		{game: "yutnori", theme: "light", width: 360, height: 720, script: "key h"},
		{game: "tictactoe", theme: "light", width: 360, height: 720, script: "key h"},
		{game: "snake", theme: "dark", width: 360, height: 720, script: "key Return sleep 0.2 key Down sleep 1.6"},
		{game: "journey", theme: "dark", width: 360, height: 720, script: "key Return sleep 1.6"},
	},
	"cup": {
		{theme: "light", width: 1180, height: 664, button: "cup.title"},
	},
	"family": {
		{game: "yutnori", theme: "light", width: 1180, height: 664, script: "key space sleep 0.8", family: true},
	},
}

func main() {
	app := flag.String("app", "", "the app built with -tags e2e")
	folder := flag.String("to", "", "the folder for the pictures")
	flag.Parse()
	if err := run(*app, *folder); err != nil {
		log.Fatal(err)
	}
}

func run(app, folder string) error {
	const gap = 14
	display, err := xvfb.Start(1200, 800)
	if err != nil {
		return err
	}
	defer display.Close()
	for name, scenes := range sheets {
		for _, language := range []string{"en", "ko"} {
			step := scenes[0].width + gap
			sheet := image.NewNRGBA(image.Rect(0, 0, len(scenes)*step-gap, scenes[0].height))
			for i, s := range scenes {
				picture, err := s.photograph(display, app, language)
				if err != nil {
					return err
				}
				draw.Draw(sheet, picture.Bounds().Add(image.Pt(i*step, 0)), picture, image.Point{}, draw.Src)
			}
			var file bytes.Buffer
			if err := png.Encode(&file, sheet); err != nil {
				return err
			}
			if err := os.WriteFile(filepath.Join(folder, name+"-"+language+".png"), file.Bytes(), 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s scene) photograph(display *xvfb.Display, app, language string) (picture image.Image, err error) {
	folder, err := os.MkdirTemp("", "madang-screenshots")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	files, err := fs.Sub(data, "data")
	err = errors.Join(err, os.CopyFS(folder, files),
		store.Disk(folder).Write("settings.json", []byte(`{"version":1,"data":{"theme":"`+s.theme+`"}}`)))
	if s.family {
		err = errors.Join(err, os.Remove(filepath.Join(folder, "yutnori.preferences.json")),
			os.Rename(filepath.Join(folder, "family-"+language+".json"), filepath.Join(folder, "yutnori.save.json")))
	}
	if err = errors.Join(err, storeCup(folder, language)); err != nil {
		return nil, err
	}
	args := append([]string{"--data", folder, "--lang", language}, strings.Fields(s.game)...)
	program, err := display.Launch(app, args...)
	if err != nil {
		return nil, err
	}
	defer program.Kill()
	if err := program.Fit(s.width, s.height); err != nil {
		return nil, err
	}
	if s.button != "" {
		if err := program.Press(words.Open(words.Language(language)).Say(s.button)); err != nil {
			return nil, err
		}
	}
	if _, err := display.Do("mousemove 1 1 sleep 0.5 " + s.script + " sleep 0.5"); err != nil {
		return nil, err
	}
	if _, err := program.Outline(); err != nil { // a busy app is yet to paint all that
		return nil, err
	}
	return display.Picture(image.Rect(0, 0, s.width, s.height)), nil
}
