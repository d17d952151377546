// Package gardens embeds snake's gardens.
package gardens

import (
	"embed"
	"io/fs"
)

//go:embed *.txt
var files embed.FS

// Files returns the gardens' files, whose names are in the order of the path. A garden is known by its ID.
func Files() fs.FS { return files }
