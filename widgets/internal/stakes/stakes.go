// Package stakes puts what is at stake into words, and has the picker that every set-up uses.
package stakes

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"madang/gamecore/stake"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/layout"
	"madang/widgets/internal/screen"
	"madang/widgets/internal/words"
)

// Name says what is at stake, or nothing. One that cannot be shown here reads as a secret.
func Name(env *screen.Env, s stake.Stake) string {
	switch {
	case !s.IsSet():
		return ""
	case s.IsReady():
		return env.Say("stake.ready-" + string(s.Ready))
	}
	return cmp.Or(words.Line(s.Text), env.Say("stake.unknown"))
}

// Line is "At stake: Washing-up", or nothing.
func Line(env *screen.Env, s stake.Stake) string {
	if !s.IsSet() {
		return ""
	}
	return env.Say("stake.line", words.With{"Stake": Name(env, s)})
}

// Owed says to whom a stake has fallen. With nobody in last place, it is only named.
func Owed(env *screen.Env, s stake.Stake, last ...string) string {
	if !s.IsSet() || len(last) == 0 {
		return Name(env, s)
	}
	return env.Say("stake.owed", words.With{"Stake": Name(env, s), "Name": strings.Join(last, " · ")})
}

// Picker returns the rows that choose a stake. It writes the choice to value, and then calls changed.
func Picker(env *screen.Env, value *stake.Stake, changed func()) fyne.CanvasObject {
	const none, own stake.Key = "none", "own"
	chosen, typed := none, value.Text
	if value.IsReady() {
		chosen = value.Ready
	} else if value.IsSet() {
		chosen = own
	}
	write := func() {
		switch chosen {
		case none:
			*value = stake.Stake{}
		case own:
			*value = stake.Stake{Text: strings.TrimSpace(typed)}
		default:
			*value = stake.Stake{Ready: chosen}
		}
		changed()
	}
	entry := controls.NewEntry(typed, env.Say("stake.example"), stake.MaxText, func(text string) {
		typed = text
		write()
	})
	line := env.Checked(entry)
	layout.SetVisible(line, chosen == own)
	name := func(key stake.Key) string { return env.Say("stake.ready-" + string(key)) }
	offered := append(append([]stake.Key{none}, stake.Keys()...), own)
	choices := controls.ChoiceGrid(2, &chosen, offered, name, func() {
		write()
		layout.SetVisible(line, chosen == own)
		env.Relayout()
		if chosen == own {
			entry.FocusIn(line)
		}
	})
	return controls.Captioned(env.Say("stake.picker"), choices, line)
}

// Link returns a row for a sheet, which names the stake and leads to its Picker.
func Link(env *screen.Env, value *stake.Stake, changed func()) *controls.Button {
	short := cmp.Or(words.Name(Name(env, *value)), env.Say("stake.ready-none"))
	return controls.Link(env.Say("stake.title"), short, func() {
		env.Push(func(p *screen.Page) { env.Info(p, env.Say("stake.title"), Picker(env, value, changed)) })
	})
}
