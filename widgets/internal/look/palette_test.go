package look

import (
	"image/color"
	"math"
	"testing"
)

// luminance and the ratio of 4.5 are WCAG 2's.
func luminance(c color.NRGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestTextHasContrast(t *testing.T) {
	for _, p := range []Palette{light, dark, night} {
		pairs := [][2]color.NRGBA{{p.Ink, p.Board}, {p.OnAction, p.Action}}
		for _, ink := range []color.NRGBA{p.Ink, p.SoftInk, p.Good, p.Bad, p.Action} {
			pairs = append(pairs, [2]color.NRGBA{ink, p.Background}, [2]color.NRGBA{ink, p.Card})
		}
		for _, pair := range pairs {
			a, b := luminance(pair[0])+0.05, luminance(pair[1])+0.05
			if ratio := max(a, b) / min(a, b); ratio < 4.5 {
				t.Errorf("%v on %v has a contrast of %.2f", pair[0], pair[1], ratio)
			}
		}
	}
}
