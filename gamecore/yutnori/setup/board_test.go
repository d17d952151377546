package setup

import (
	"errors"
	"testing"

	"madang/gamecore/internal/gametest"
	"madang/gamecore/store"
	"madang/gamecore/yutnori"
)

func TestAPresetLeavesTheFamilysOwnChoices(t *testing.T) {
	s, options := gametest.Store(t, store.Memory()), yutnori.DefaultOptions()
	options.Rules.Pieces = 2
	options = gametest.Must(Mark(options, 7, yutnori.Mark{Kind: yutnori.Pit}))
	for _, preset := range []Preset{Festival, Family, Standard} {
		options = gametest.Must(preset.Apply(s, options))
		rules := options.Rules
		if PresetOf(rules) != preset || rules.Pieces != 2 || options.MarkAt(7) != yutnori.OnPit ||
			!HasOwnBoard(options) || (options.MarkAt(12) == yutnori.OnTwin) != (preset == Festival) {
			t.Errorf("%s gives %+v", preset, rules)
		}
	}
	options.Missions = []yutnori.Mission{{At: 12}}
	if _, err := Festival.Apply(s, options); !errors.Is(err, yutnori.ErrTwoMarks) {
		t.Errorf("Festival over a mission: %v", err)
	}
}

func TestAMarkReplacesWhatAStationHas(t *testing.T) {
	missioned := gametest.Must(Mark(yutnori.DefaultOptions(), 3, yutnori.Mark{}, yutnori.Mission{At: 3, Text: "Sing"}))
	pitted := gametest.Must(Mark(missioned, 3, yutnori.Mark{Kind: yutnori.Pit}))
	if missioned.MarkAt(3) != yutnori.OnMission || pitted.MarkAt(3) != yutnori.OnPit {
		t.Errorf("first %+v, then %+v", missioned, pitted)
	}
	if _, err := Mark(pitted, 1, yutnori.Mark{Kind: yutnori.Jump, To: 3}); !errors.Is(err, yutnori.ErrJumpTarget) {
		t.Errorf("a jump into a pit: %v", err)
	}
}

func TestADraftIsReadyOnlyIfAGameCanGoOn(t *testing.T) {
	d := NewDraft(yutnori.Position{Rules: yutnori.Rules{Pieces: 1}, Sides: 2})
	expect := func(want string, wantErr error) {
		t.Helper()
		if p, err := d.Ready(); !errors.Is(err, wantErr) || err == nil && p.String() != want {
			t.Errorf("%v, %v; want %s, %v", p, err, want, wantErr)
		}
	}
	d.AddThrow(yutnori.BackDo)
	expect("", ErrNoMove)
	d.Put(yutnori.Put(0, yutnori.Waiting, yutnori.Finished))
	expect("", ErrFinished)
	d.Put(yutnori.Put(0, yutnori.Finished, 3))
	expect("3/w 1 backdo move", nil)
	d.Clear()
	d.Reseat(3)
	expect("w/w/w 1 - throw", nil)
}

func TestOnlyTheMarksThatFestivalBroughtGoWithIt(t *testing.T) {
	pit, twin := yutnori.Mark{Kind: yutnori.Pit}, yutnori.Mark{Kind: yutnori.Twin}
	for _, byHand := range []map[yutnori.Station]yutnori.Mark{{}, {29: pit}, {29: pit, 12: twin}} {
		for _, presets := range [][]Preset{{Family}, {Family, Standard}, {Festival, Festival, Family}} {
			s, options := gametest.Store(t, store.Memory()), yutnori.DefaultOptions()
			for station, mark := range byHand {
				options = gametest.Must(MarkByHand(s, options, station, mark))
			}
			want := options.Rules.Marks
			for _, preset := range presets {
				options = gametest.Must(preset.Apply(s, options))
			}
			if options.Rules.Marks != want {
				t.Errorf("%v and then %v leaves %v", byHand, presets, options.Rules.Marks)
			}
		}
	}
	stored := yutnori.Options{Rules: yutnori.Festival(), Sides: make([]yutnori.Side, 2)}
	if gametest.Must(Family.Apply(gametest.Store(t, store.Memory()), stored)).Rules.HasMarks() {
		t.Error("an earlier release's Festival keeps its marks")
	}
}
