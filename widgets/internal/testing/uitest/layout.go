package uitest

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"madang/resources/text"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/look"
	"madang/widgets/internal/words"
)

// slack forgives rounding.
const slack = 1

type area struct{ left, top, right, bottom float32 }

func areaOf(o fyne.CanvasObject, parents []fyne.CanvasObject) area {
	at := o.Position()
	for _, parent := range parents {
		at = at.Add(parent.Position())
	}
	return area{at.X, at.Y, at.X + o.Size().Width, at.Y + o.Size().Height}
}

func (a area) within(b area) bool {
	return a.left >= b.left-slack && a.top >= b.top-slack && a.right <= b.right+slack && a.bottom <= b.bottom+slack
}

func (a area) cut(b area) area {
	return area{max(a.left, b.left), max(a.top, b.top), min(a.right, b.right), min(a.bottom, b.bottom)}
}

func (a area) overlaps(b area) bool {
	both := a.cut(b)
	return both.right-both.left > slack && both.bottom-both.top > slack
}

// part is a line of text or a control, and the area in which it is seen.
type part struct {
	name    string
	object  fyne.CanvasObject
	parents []fyne.CanvasObject
	seen    area
}

// ExpectFit fails if the top screen has a fault at any of the Sizes, and leaves the
// size as it was. It also saves pictures, if MADANG_PICTURES names a folder.
func (a *App) ExpectFit(stop string) {
	a.Helper()
	defer a.Native.Resize(a.Native.Canvas().Size())
	for _, size := range a.Sizes {
		a.Native.Resize(fyne.NewSize(size[0], size[1]))
		name := fmt.Sprintf("%s-%s-%.0fx%.0f", stop, a.Config.Language, size[0], size[1])
		for _, fault := range a.layoutFaults() {
			a.Errorf("%s: %s", name, fault)
		}
		if folder := os.Getenv("MADANG_PICTURES"); folder != "" {
			a.savePicture(filepath.Join(folder, name+".png"))
		}
	}
}

func (a *App) savePicture(path string) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, a.Native.Canvas().Capture()); err != nil {
		a.Fatal(err)
	}
	if err := os.WriteFile(path, picture.Bytes(), 0o644); err != nil {
		a.Fatal(err)
	}
}

// layoutFaults lists the top screen's missing, clipped and overlapping text,
// and its controls that are too small, out of reach or on top of something else.
func (a *App) layoutFaults() []string {
	var faults []string
	var parts []part
	size := a.Native.Canvas().Size()
	a.Walk(func(o fyne.CanvasObject, parents []fyne.CanvasObject) {
		name, fault := inspect(o, parents)
		if fault != "" {
			faults = append(faults, fault)
		}
		if name == "" {
			return
		}
		own := areaOf(o, parents)
		bounds := area{0, 0, size.Width, size.Height}
		seen := own
		for i, parent := range parents {
			switch parent.(type) {
			case *container.Scroll:
				bounds = areaOf(parents[i+1], parents[:i+1])
				seen = seen.cut(areaOf(parent, parents[:i]))
			case *controls.Button:
				bounds = areaOf(parent, parents[:i])
			}
		}
		if !own.within(bounds) {
			faults = append(faults, fmt.Sprintf("%s at %v sticks out of %v", name, own, bounds))
		}
		parts = append(parts, part{name, o, slices.Clone(parents), seen})
	})
	faults = slices.Concat(faults, a.boardFaults(), a.labelFaults(), a.sheetFaults())
	if !a.layoutIsStable() {
		faults = append(faults, "laying out makes new objects, for which Fyne would lay out again, for ever")
	}
	for i, p := range parts {
		for _, earlier := range parts[:i] {
			if p.seen.overlaps(earlier.seen) && !slices.Contains(p.parents, earlier.object) {
				faults = append(faults, fmt.Sprintf("%s overlaps %s", p.name, earlier.name))
			}
		}
	}
	return faults
}

// Television is the size of window in which no sheet may scroll.
var Television = [2]float32{1920, 1080}

// Overflow returns how much of the top screen is out of view until it is scrolled.
func (a *App) Overflow() (height float32) {
	for _, scroll := range Find[*controls.Scroll](a) {
		height = max(height, scroll.HeightFor(scroll.Size().Width)-scroll.Size().Height-slack)
	}
	return height
}

func (a *App) sheetFaults() []string {
	window := a.Native.Canvas()
	if window.Size().Width < Television[0] || window.Overlays().Top() == nil || a.Overflow() == 0 {
		return nil
	}
	return []string{fmt.Sprintf("the sheet scrolls by %.0f on a television", a.Overflow())}
}

func (a *App) layoutIsStable() bool {
	before := Find[fyne.CanvasObject](a)
	for _, o := range before {
		switch o := o.(type) {
		case *fyne.Container:
			if o.Layout != nil {
				o.Layout.Layout(o.Objects, o.Size())
			}
		case fyne.Widget:
			test.WidgetRenderer(o).Layout(o.Size())
		}
	}
	return slices.Equal(before, Find[fyne.CanvasObject](a))
}

// inspect names an object that is a part, and says what is wrong with it alone.
func inspect(o fyne.CanvasObject, parents []fyne.CanvasObject) (name, fault string) {
	switch o := o.(type) {
	case *controls.Label:
		if o.Cut() && !o.MayCut || strings.Contains(o.Text(), words.Missing) {
			fault = fmt.Sprintf("%q is missing, or clipped in %v", o.Text(), o.Size())
		}
		if word := o.BrokenWord(); word != "" && isOurs(word) {
			fault = fmt.Sprintf("%q is broken in %v", word, o.Size())
		}
	case *canvas.Text:
		if label, isLine := parents[len(parents)-1].(*controls.Label); isLine {
			name = fmt.Sprintf("text %q", o.Text)
			if o.MinSize().Width > label.Size().Width+2*slack { // as Fyne will really set it
				fault = fmt.Sprintf("%s is %v wide, in %v", name, o.MinSize().Width, label.Size().Width)
			}
		}
	case *controls.Button:
		name = fmt.Sprintf("button %q", o.Name)
	case *controls.Entry:
		name = fmt.Sprintf("entry %q", o.PlaceHolder)
	}
	_, isText := o.(*canvas.Text)
	if size := o.Size(); name != "" && !isText && min(size.Width, size.Height) < look.Touch-0.01 {
		fault = fmt.Sprintf("%s is only %v", name, size)
	}
	return name, fault
}

// isBoard goes by the name that every game gives its board.
func isBoard(o fyne.Widget) bool {
	return strings.HasSuffix(strings.ToLower(fmt.Sprintf("%T", o)), ".board")
}

// boardFaults checks that a game's board has the room that it is due.
func (a *App) boardFaults() (faults []string) {
	window := a.Native.Canvas().Size()
	for _, o := range Find[fyne.Widget](a) {
		if !isBoard(o) {
			continue
		}
		size := o.Size()
		if max(size.Width, size.Height) < 0.6*min(window.Width, window.Height) {
			faults = append(faults, fmt.Sprintf("the board is only %v", size))
		}
		isTall := window.Height > 1.5*window.Width
		offCentre := a.Position(o).X + size.Width/2 - window.Width/2
		if isTall && max(offCentre, -offCentre) > 0.05*window.Width {
			faults = append(faults, "the board of a tall window stands aside")
		}
	}
	return faults
}

// isOurs tells whether a word is in one of the app's messages, and so not a player's.
func isOurs(word string) bool {
	for _, language := range []words.Language{words.English, words.Korean} {
		messages, _ := text.Messages(string(language)) // the app would not have started without them
		for _, message := range messages {
			if strings.Contains(message.One+" "+message.Other, word) {
				return true
			}
		}
	}
	return false
}
