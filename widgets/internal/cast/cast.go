// Package cast draws the figures that all the games share: the people's faces, the opponents and the animals.
package cast

import (
	"fmt"
	"sync"

	"madang/gamecore/people"
	"madang/resources"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/words"
)

var figures sync.Map

// Figure returns the drawing in resources/art/NAME.svg, which is read when it is first asked for.
func Figure(name string) paint.Figure {
	if known, found := figures.Load(name); found {
		return known.(paint.Figure)
	}
	source, err := resources.Art.ReadFile("art/" + name + ".svg")
	var figure paint.Figure
	if err == nil {
		figure, err = paint.ParseSVG(source)
	}
	if err != nil {
		panic(fmt.Sprintf("cast: the embedded figure %s is broken: %v", name, err))
	}
	figures.Store(name, figure)
	return figure
}

// Art paints a figure in the unit square.
func Art(name string) controls.Art { return func(c paint.Canvas) { c.Figure(Figure(name)) } }

// Face paints a person's face, or an opponent's.
func Face(face people.Face) controls.Art { return Art(string(face)) }

// Name returns what a face is called, which is also the name of an opponent.
func Name(book *words.Book, face people.Face) string { return book.Say("people.face-" + string(face)) }
