package paint

import "image/color"

// RGB returns the opaque colour written as 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Fade returns a colour at a fraction of its opacity.
func Fade(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(float32(c.A) * opacity)
	return c
}

// Mix returns the colour a fraction of the way from a to b.
func Mix(a, b color.NRGBA, fraction float32) color.NRGBA {
	part := int32(fraction * 0x10000)
	mix := func(x, y uint8) uint8 { return uint8(int32(x) + (int32(y)-int32(x))*part>>16) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}
