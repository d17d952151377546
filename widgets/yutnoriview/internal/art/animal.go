package art

import (
	"image/color"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/cast"
	"madang/widgets/internal/paint"
)

var animals = map[yutnori.Throw]string{
	yutnori.BackDo: "pig", yutnori.Do: "pig", yutnori.Gae: "dog",
	yutnori.Geol: "sheep", yutnori.Yut: "cow", yutnori.Mo: "horse",
}

// ReadAnimals reads the drawings now, rather than when they are first painted.
func ReadAnimals() {
	for _, animal := range animals {
		cast.Figure(animal)
	}
}

// Animal paints a throw's animal. Back-do's is the pig on its head, and nak has a stray stick.
func Animal(c paint.Canvas, throw yutnori.Throw) {
	switch throw {
	case yutnori.Nak:
		Stick(c, Pose{Centre: middle, Length: .95, Tilt: .7, Roll: backUp}, false)
	case yutnori.BackDo:
		c.Turned(middle, 2.75).Figure(cast.Figure(animals[throw]))
	default:
		c.Figure(cast.Figure(animals[throw]))
	}
}

// Steps paints a dot for each step of a throw, in a row around a point. Back-do's has an arrow backwards.
func Steps(c paint.Canvas, throw yutnori.Throw, centre paint.Point, pitch float32, colour color.NRGBA) {
	switch throw {
	case yutnori.Nak:
	case yutnori.BackDo:
		tip := centre.Add(-1.2*pitch, 0)
		c.Line(.22*pitch, colour, tip.Add(.4*pitch, -.36*pitch), tip, tip.Add(.4*pitch, .36*pitch), tip,
			tip.Add(1.2*pitch, 0))
		c.Circle(centre.Add(.85*pitch, 0), .37*pitch, colour)
	default:
		for i := range int(throw) {
			c.Circle(centre.Add((float32(i)-float32(throw-1)/2)*pitch, 0), .37*pitch, colour)
		}
	}
}
