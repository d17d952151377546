//go:build linux

package xvfb

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"madang/widgets/internal/outline"
)

// Outline returns what is on the screen after the input so far. Only an app that
// was built with the tag e2e answers, so all that is in this file needs one.
func (p *Program) Outline() ([]outline.Part, error) {
	var parts []outline.Part
	err := p.line.SetDeadline(time.Now().Add(Patience))
	if err == nil {
		_, err = io.WriteString(p.line, "\n")
	}
	if err == nil {
		err = json.NewDecoder(p.line).Decode(&parts)
	}
	if err != nil {
		return nil, fmt.Errorf("the app does not tell what it shows: %w", err)
	}
	return parts, nil
}

// Names returns the names of parts.
func Names(parts []outline.Part) (names []string) {
	for _, part := range parts {
		names = append(names, part.Name)
	}
	return names
}

// Named matches a control that can be used.
func Named(name string) func(outline.Part) bool {
	return func(part outline.Part) bool {
		return part.Name == name && part.Role != fyne.AccessibleRoleText && !part.Disabled
	}
}

// Pixel returns a place given in fractions of the width and height of an area.
func (p *Program) Pixel(a outline.Area, x, y float32) image.Point {
	return image.Pt(int((a.X+x*a.Width)*float32(p.size.X)), int((a.Y+y*a.Height)*float32(p.size.Y)))
}

// Find waits for the first part that matches to stand still, and scrolls it into view.
func (p *Program) Find(matches func(outline.Part) bool) (outline.Area, error) {
	var before outline.Area
	for deadline := time.Now().Add(Patience); ; {
		parts, err := p.Outline()
		if err != nil {
			return before, err
		}
		var part outline.Part
		at := slices.IndexFunc(parts, matches)
		if at >= 0 {
			part = parts[at]
		}
		switch {
		case time.Now().After(deadline):
			return before, fmt.Errorf("not in view among %q", Names(parts))
		case at < 0:
			time.Sleep(50 * time.Millisecond)
		case part.Area != before:
		case isInView(part):
			return part.Area, nil
		default:
			if err := p.scrollTowards(part); err != nil {
				return before, err
			}
		}
		before = part.Area
	}
}

func isInView(part outline.Part) bool {
	const margin = 0.02
	view, middle := part.Scroll, part.Y+part.Height/2
	return view == nil || middle > view.Y+margin && middle < view.Y+view.Height-margin
}

// scrollTowards drags, as a phone has no wheel. Its last step is short, so that the list does not coast on.
func (p *Program) scrollTowards(part outline.Part) error {
	from, to := p.Pixel(*part.Scroll, 0.5, 0.8), p.Pixel(*part.Scroll, 0.5, 0.2)
	if part.Y < part.Scroll.Y+part.Scroll.Height/2 {
		from, to = to, from
	}
	p.waitOutDoubleTap(from)
	err := p.send("mousemove %d %d mousedown 1", from.X, from.Y)
	for _, y := range []int{(from.Y + to.Y) / 2, to.Y, to.Y + 1} {
		err = errors.Join(err, p.send("mousemove %d %d", to.X, y))
	}
	return errors.Join(err, p.send("mouseup 1"))
}

// Press waits for each control in turn, and clicks it near its left end, where a card has no other on top of it.
func (p *Program) Press(names ...string) error {
	for _, name := range names {
		area, err := p.Find(Named(name))
		if err != nil {
			return fmt.Errorf("the control %q: %w", name, err)
		}
		if err := p.Click(p.Pixel(area, 0.1, 0.5)); err != nil {
			return err
		}
	}
	return nil
}

// Click is never taken for the second half of a double tap.
func (p *Program) Click(at image.Point) error {
	p.waitOutDoubleTap(at)
	err := p.send("mousemove %d %d click 1", at.X, at.Y)
	p.clicked, p.clickedAt = at, time.Now() // a busy app's time runs from when it takes the click
	return err
}

func (p *Program) waitOutDoubleTap(at image.Point) {
	const doubleTap, reach = 650 * time.Millisecond, 50
	if at.Sub(p.clicked).In(image.Rect(-reach, -reach, reach, reach)) {
		time.Sleep(doubleTap - time.Since(p.clickedAt))
	}
}

// send returns once the app has begun a frame after the input.
func (p *Program) send(format string, args ...any) error {
	if _, err := p.display.Do(fmt.Sprintf(format, args...)); err != nil {
		return err
	}
	_, err := p.Outline()
	return err
}
