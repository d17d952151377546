package art

import (
	"image"
	"testing"

	"fyne.io/fyne/v2/test"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/courtyard"
	"madang/widgets/internal/paint"
)

var (
	field = paint.Rect{Max: paint.Pt(400, 400)}
	tray  = paint.Rect{Min: paint.Pt(0, 410), Max: paint.Pt(140, 500)}
	held  = Toss{Throw: yutnori.Gae}.Gathered(tray)
)

func eachToss(check func(Toss)) {
	for number := range 30 {
		for throw := range yutnori.Nak + 1 {
			for _, flick := range []Flick{{}, {Force: 1, Aim: -1}, {Force: .4, Aim: 1}} {
				check(Toss{throw, number, flick})
			}
		}
	}
}

// read counts the faces, as a player does.
func read(poses Poses) yutnori.Throw {
	faces := 0
	for _, pose := range poses {
		if pose.ShowsFace() {
			faces++
		}
	}
	if faces == 1 && poses[0].ShowsFace() {
		return yutnori.BackDo
	}
	return []yutnori.Throw{yutnori.Mo, yutnori.Do, yutnori.Gae, yutnori.Geol, yutnori.Yut}[faces]
}

func TestTheSticksShowTheThrowWhateverTheFlick(t *testing.T) {
	eachToss(func(toss Toss) {
		landed, strays := toss.Flying(held, field, 1), 0
		for _, pose := range landed {
			if !field.Inset(20).Holds(pose.Centre) {
				strays++
			}
		}
		switch {
		case landed != toss.Scattered(field):
			t.Fatalf("%+v is still moving at its end", toss)
		case (strays == 1) != (toss.Throw == yutnori.Nak):
			t.Fatalf("%+v leaves %d sticks off the field", toss, strays)
		case strays == 0 && (read(landed) != toss.Throw || read(toss.Gathered(tray)) != toss.Throw):
			t.Fatalf("%+v lands as %v, and is gathered as %v", toss, read(landed), read(toss.Gathered(tray)))
		}
	})
}

func TestTheSticksNeverJump(t *testing.T) {
	eachToss(func(toss Toss) {
		before := held
		for step := range 201 {
			now := toss.Flying(held, field, float32(step)/200)
			for i := range now {
				if moved := before[i].Centre.Distance(now[i].Centre); moved > 20 {
					t.Fatalf("%+v: stick %d jumps %.0f at step %d", toss, i, moved, step)
				}
			}
			before = now
		}
	})
}

func TestTheSticksSettleOneAfterAnother(t *testing.T) {
	toss := Toss{Throw: yutnori.Geol, Number: 5}
	for landed, landing := range Landings {
		still := 0
		for i, pose := range toss.Flying(held, field, landing+bouncing) {
			if pose == toss.Scattered(field)[i] {
				still++
			}
		}
		if still != landed+1 {
			t.Errorf("%d sticks lie still after landing %d", still, landed+1)
		}
	}
}

func TestAHarderFlickFliesHigher(t *testing.T) {
	easy, hard := Toss{}.Flying(held, field, .25), Toss{Flick: Flick{Force: 1}}.Flying(held, field, .25)
	for i := range easy {
		if hard[i].Height <= easy[i].Height {
			t.Errorf("stick %d flies at %.2f when flicked, and at %.2f when not", i, hard[i].Height, easy[i].Height)
		}
	}
}

func TestAStickIsPaintedWithinItsBounds(t *testing.T) {
	for step := range 12 {
		pose := Pose{
			Centre: paint.Pt(100, 100), Length: 100, Tilt: float32(step), Roll: float32(step) * .7,
			Height: float32(step%3) / 2,
		}
		img := image.NewRGBA(image.Rect(0, 0, 200, 200))
		Stick(paint.On(img, 1), pose, true)
		if img.RGBAAt(100, 100).A != 0xff {
			t.Errorf("%+v is not painted", pose)
		}
		for i := range 200 * 200 {
			x, y := i%200, i/200
			if img.RGBAAt(x, y).A > 8 && !pose.Bounds().Inset(-1).Holds(paint.Pt(float32(x), float32(y))) {
				t.Fatalf("%+v reaches (%d, %d), outside %v", pose, x, y, pose.Bounds())
			}
		}
	}
}

func BenchmarkSticks(b *testing.B) {
	c := paint.On(image.NewRGBA(image.Rect(0, 0, 400, 400)), 1)
	for b.Loop() {
		Sticks(c, Toss{Throw: yutnori.Gae}.Flying(held, field, .3))
	}
}

func BenchmarkMatAndBoard(b *testing.B) {
	test.NewTempApp(b) // whose theme lights the mat
	c := paint.On(image.NewRGBA(image.Rect(0, 0, 400, 600)), 1)
	for b.Loop() {
		courtyard.Mat(c, paint.Rect{Max: paint.Pt(400, 600)}, 0, 18)
		Board(c.Within(paint.Point{}, 400), "Start")
	}
}
