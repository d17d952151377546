//go:build e2e && linux

package e2e

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"madang/widgets/internal/outline"
	"madang/widgets/internal/testing/xvfb"
)

// mustDo fails with a picture of the screen.
func (s *seat) mustDo(err error) {
	s.Helper()
	if err != nil {
		s.Fatalf("%v; the screen is in %s", err, s.photograph())
	}
}

// press waits for buttons by name, scrolls to each and clicks it.
func (s *seat) press(names ...string) {
	s.Helper()
	s.mustDo(s.program.Press(names...))
}

func (s *seat) click(at image.Point) {
	s.Helper()
	s.mustDo(s.program.Click(at))
}

func (s *seat) find(matches func(outline.Part) bool) outline.Area {
	s.Helper()
	area, err := s.program.Find(matches)
	s.mustDo(err)
	return area
}

func (s *seat) outline() []outline.Part {
	s.Helper()
	parts, err := s.program.Outline()
	s.mustDo(err)
	return parts
}

// offers tells whether a button can be pressed now.
func (s *seat) offers(name string) bool { return slices.ContainsFunc(s.outline(), xvfb.Named(name)) }

// says tells whether a text is on the screen now.
func (s *seat) says(text string) bool {
	return slices.ContainsFunc(s.outline(), func(part outline.Part) bool { return strings.Contains(part.Name, text) })
}

func (s *seat) sees(text string) {
	s.Helper()
	s.await(text, func() bool { return s.says(text) })
}

// pressUntil is for a button that may take a press for a stray one, as those of a result do.
func (s *seat) pressUntil(name string, done func() bool) {
	s.Helper()
	s.await("the effect of "+name, func() bool {
		if s.offers(name) {
			s.press(name)
		}
		return s.soon(done)
	})
}

// typeIn types in the first field.
func (s *seat) typeIn(text string) {
	s.Helper()
	s.click(s.program.Pixel(s.find(func(part outline.Part) bool { return part.Role == outline.Entry }), 0.5, 0.5))
	s.do("type %s", text)
	s.sees(text)
}

// board waits for a game's board.
func (s *seat) board() outline.Area {
	s.Helper()
	return s.find(func(part outline.Part) bool {
		isNamed := strings.HasPrefix(part.Name, "Board") || part.Name == "Snake" || part.Name == "Journey to a star"
		return isNamed && part.Height > 0.2 // and so no title
	})
}

// onBoard returns a place given in fractions of the board's width and height.
func (s *seat) onBoard(x, y float32) image.Point {
	s.Helper()
	return s.program.Pixel(s.board(), x, y)
}

// shows tells whether a pixel has a colour, give or take the tint under the pointer.
func (s *seat) shows(at image.Point, want color.NRGBA) bool {
	got := s.display.At(at.X, at.Y)
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 16 }
	return near(got.R, want.R) && near(got.G, want.G) && near(got.B, want.B)
}
