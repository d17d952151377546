// Package levels embeds the levels of Journey to a star, their stored wins, and the daily mazes.
package levels

import (
	"embed"
	"io/fs"
)

//go:embed *.txt wins/*.txt mazes/*.txt
var files embed.FS

// Files returns the level files, with the folders "wins" and "mazes". Their number, order and maps
// may differ from release to release; a level is known by its ID.
func Files() fs.FS { return files }
