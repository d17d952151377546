// Package resources embeds the fonts, the drawings and the icon.
package resources

import "embed"

// Pretendard, unchanged, under the SIL Open Font License in fonts/LICENSE.txt.
var (
	//go:embed fonts/Pretendard-Regular.otf
	RegularFont []byte
	//go:embed fonts/Pretendard-Bold.otf
	BoldFont []byte
)

// Icon is the app's icon, as a PNG.
//
//go:embed icons/icon-256.png
var Icon []byte

// Art holds the cast and yutnori's emblem, as art/NAME.svg.
//
//go:embed art
var Art embed.FS
