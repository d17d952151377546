package art

import (
	"math"
	"math/rand/v2"

	"madang/gamecore/yutnori"
	"madang/widgets/internal/clock"
	"madang/widgets/internal/look"
	"madang/widgets/internal/paint"
)

// Poses holds the four sticks. The first is the marked one.
type Poses [4]Pose

// Flick is how the sticks leave the hand. Its zero value is an easy throw, straight up.
type Flick struct {
	// Force runs from 0 to 1, and Aim from -1, to the left, to 1.
	Force, Aim float32
}

// Toss is one throw of the sticks. Throw alone decides what they show; the rest is for the eye.
type Toss struct {
	Throw yutnori.Throw
	// Number tells a game's throws apart, so that each falls in its own way, and always in the same.
	Number int
	Flick  Flick
}

// Landings are the progresses at which the sticks first hit the mat. The last keeps everyone waiting.
var Landings = [len(Poses{})]float32{.4, .47, .55, .72}

// bouncing is the part of a toss that a stick takes from its landing to lying still.
const bouncing = .28

// fate is all that is chance in one stick's flight.
type fate struct {
	roll float32
	// lane is its place from the left, and turn its place in the order of landing.
	lane, turn int
	// scatter and tilt run from -1 to 1.
	scatter paint.Point
	tilt    float32
	strays  bool
}

func (t Toss) fates() (fates [len(Poses{})]fate) {
	random := rand.New(rand.NewPCG(uint64(t.Number), 7))
	spread := func() float32 { return 2*random.Float32() - 1 }
	lanes, turns, faces := random.Perm(len(fates)), random.Perm(len(fates)), random.Perm(len(fates))
	for i := range fates {
		fates[i] = fate{
			roll: backUp, lane: lanes[i], turn: turns[i], scatter: paint.Pt(spread(), spread()), tilt: spread(),
		}
		fates[i].strays = t.Throw == yutnori.Nak && lanes[i] == len(fates)-1
	}
	switch t.Throw {
	case yutnori.BackDo:
		faces = []int{0}
	case yutnori.Do:
		faces = []int{1 + random.IntN(3)}
	case yutnori.Mo:
		faces = nil
	case yutnori.Nak:
		faces = faces[:2]
	default:
		faces = faces[:t.Throw]
	}
	for _, i := range faces {
		fates[i].roll = faceUp
	}
	return fates
}

// Gathered returns the sticks side by side in a tray, still showing the throw.
func (t Toss) Gathered(tray paint.Rect) (poses Poses) {
	length := min(tray.Height()*.9, tray.Width()*.86)
	pitch := min(length*.31, tray.Width()*.24)
	for i, f := range t.fates() {
		centre := tray.Centre().Add((float32(f.lane)-1.5)*pitch, f.scatter.Y*length*.025)
		poses[i] = Pose{Centre: centre, Length: length, Tilt: f.tilt * .085, Roll: f.roll}
		if f.strays {
			poses[i].Tilt = .3
		}
	}
	return poses
}

// StickLength is a thrown stick's, as a fraction of the board's side.
const StickLength = .46

// Scattered returns the sticks as they come to lie on the board.
func (t Toss) Scattered(field paint.Rect) Poses {
	if look.IsFarOff() { // still larger than life, and a frame's cost grows with its square
		return t.Lying(field, .36)
	}
	return t.Lying(field, StickLength)
}

// Lying returns sticks of a length, in sides of the square field that they lie on. Nak's stray lies across its edge.
func (t Toss) Lying(field paint.Rect, length float32) (poses Poses) {
	length *= field.Width()
	for i, f := range t.fates() {
		lane := float32(f.lane) - 1.5
		x := .5 + lane*(.2+.015*t.Flick.Force) + f.scatter.X*.018 + t.Flick.Aim*.03
		y := .7 + f.scatter.Y*.055 - t.Flick.Force*.05
		poses[i] = Pose{Centre: field.At(x, y), Length: length, Tilt: f.tilt*.24 + lane*.09, Roll: f.roll}
		if f.strays {
			poses[i].Centre, poses[i].Tilt = field.At(1, .92), 1.1
		}
	}
	return poses
}

// Flying returns the sticks at a progress from where they lay, through the air, to where they are Scattered.
func (t Toss) Flying(from Poses, field paint.Rect, progress float32) Poses {
	poses := t.Scattered(field)
	for i, f := range t.fates() {
		poses[i] = t.fly(f, from[i], poses[i], field.Height(), progress)
	}
	return poses
}

func (t Toss) fly(f fate, from, to Pose, reach, progress float32) Pose {
	landing := Landings[f.turn]
	air, ground := clock.Phase(progress, 0, landing), clock.Phase(progress, landing, landing+bouncing)
	if ground > .999 {
		return to
	}
	// Most of the way and of the turning is done in the air, and the rest dies away in two bounces.
	left := .1*(1-ground)*(1-ground) + .9*(1-air)
	height := arch(air)*(.62+.3*t.Flick.Force+.09*float32(f.turn)) + .16*arch(clock.Phase(ground, 0, .58)) +
		.04*arch(clock.Phase(ground, .58, .9))
	direction := float32(1 - 2*(f.lane%2))
	spins, rolls := 1+math.Round(float64(t.Flick.Force)), 2+f.turn/2+f.turn/3
	pose := to.Towards(from, left*left)
	pose.Centre = pose.Centre.Add(reach*(t.Flick.Aim*.16+f.scatter.X*.08)*height, -reach*.46*height)
	pose.Length *= 1 + .22*height
	pose.Tilt += direction * left * 2 * math.Pi * float32(spins)
	pose.Roll += direction * left * 2 * math.Pi * float32(rolls)
	pose.Height = height
	return pose
}

// arch rises from 0 to 1 and falls again, as a thrown thing does.
func arch(progress float32) float32 { return 4 * progress * (1 - progress) }

// Towards returns the pose that lies a fraction of the way to another.
func (p Pose) Towards(q Pose, fraction float32) Pose {
	return Pose{
		Centre: p.Centre.Towards(q.Centre, fraction), Length: between(p.Length, q.Length, fraction),
		Tilt: between(p.Tilt, q.Tilt, fraction), Roll: between(p.Roll, q.Roll, fraction),
		Height: between(p.Height, q.Height, fraction),
	}
}

// Carried is Towards for a stick that a hand lifts a little on the way.
func (p Pose) Carried(q Pose, fraction float32) Pose {
	pose := p.Towards(q, fraction)
	pose.Height += .05 * arch(fraction)
	return pose
}

// Sticks paints all four.
func Sticks(c paint.Canvas, poses Poses) {
	for i, pose := range poses {
		Stick(c, pose, i == 0)
	}
}
