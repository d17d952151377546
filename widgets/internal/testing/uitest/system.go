package uitest

import (
	"fyne.io/fyne/v2"

	"madang/widgets/internal/sound"
)

type speaker struct{ app *App }

func (s speaker) Play(effect sound.Effect) {
	s.app.Sounds = append(s.app.Sounds, effect)
	s.app.Hushed = false
}

func (s speaker) Hush() { s.app.Hushed = true }

// OneFile is a file picker that opens what was last saved.
type OneFile struct{ Data []byte }

// Open implements platform.Picker.
func (p *OneFile) Open(_ fyne.Window, _ int, done func([]byte, error)) { done(p.Data, nil) }

// Save implements platform.Picker.
func (p *OneFile) Save(_ fyne.Window, name string, data []byte, done func(string, error)) {
	p.Data = data
	done(name, nil)
}
