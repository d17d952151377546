package stage

import "madang/gamecore/yutnori"

// PlaqueOf returns the throw that a tray shows as spent, whose it was, and whether it is in view.
func PlaqueOf(t *Tray) (yutnori.Throw, uint8, bool) {
	return t.spent.Throw, t.thrower, t.plaque.Visible()
}
