// Package levels embeds the levels of Journey to a star and their stored wins.
package levels

import (
	"embed"
	"io/fs"
)

//go:embed *.txt wins/*.txt
var files embed.FS

// Files returns the level files, with the wins in the folder "wins". Their number, order and maps
// may differ from release to release; a level is known by its ID.
func Files() fs.FS { return files }
