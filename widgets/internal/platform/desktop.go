//go:build !android && !js

package platform

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"madang/gamecore/store"
)

// Files returns the place where this system keeps a user's data.
func Files() (store.Files, error) {
	dir, err := dataDir()
	if err != nil {
		return nil, fmt.Errorf("no folder for saves (%w); name one with --data", err)
	}
	return store.Disk(dir), nil
}

func dataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		dir, err := os.UserConfigDir()
		return filepath.Join(dir, "Madang"), err
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, "madang"), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "madang"), err
}
