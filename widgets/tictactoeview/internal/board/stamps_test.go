package board

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/paint"
	"madang/widgets/tictactoeview/internal/art"
)

// playOut returns the moves of a seeded random game.
func playOut(t *testing.T, kind tictactoe.Kind) (moves []Move) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	position, err := tictactoe.Options{Kind: kind, Size: 5, Line: 4}.Start(0)
	for err == nil && !position.Over() {
		before, legal := position, position.Legal()
		cell := legal[random.IntN(len(legal))]
		position, err = before.Apply(cell)
		moves = append(moves, After(before, cell, position))
	}
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

// The mat is dear to paint, so it must not change while the brush moves.
func TestNothingSettlesWhileAMoveIsDrawn(t *testing.T) {
	for _, kind := range tictactoe.Kinds() {
		var before []art.Stamp
		for i, move := range playOut(t, kind) {
			p := Picture{move, NoChoice()}
			for _, drawn := range []Progress{{}, {Mark: .5}, {Mark: 1, Claim: .5}, {Mark: 1, Claim: 1, Line: .5}} {
				if settled, _ := p.divide(drawn); !slices.Equal(settled, before) {
					t.Fatalf("%q, move %d: the mat changes at %v", kind, i+1, drawn)
				}
			}
			var loose []art.Stamp
			before, loose = p.divide(Finished())
			if move.Position.Over() && len(loose) > 0 {
				t.Errorf("%q: %d stamps are loose at the end", kind, len(loose))
			}
		}
	}
}

// A stamp's own picture would cut off whatever lay outside its bounds.
func TestEveryStampKeepsWithinItsBounds(t *testing.T) {
	const side = 200
	stamps := map[art.Stamp]bool{}
	for _, kind := range tictactoe.Kinds() {
		for _, move := range playOut(t, kind) {
			p := Picture{move, NoChoice()}
			if legal := move.Position.Legal(); len(legal) > 0 {
				p.Cursor, p.Advice = legal[0], tictactoe.Advice{{Cell: legal[0]}}
			}
			for _, stamp := range p.stamps(Finished()) {
				stamps[stamp] = true
			}
		}
	}
	for stamp := range stamps {
		img := image.NewRGBA(image.Rect(0, 0, side, side))
		stamp.Paint(paint.On(img, side))
		bounds, inked := stamp.Bounds().Inset(-1./side), false
		for i := range side * side {
			if img.Pix[4*i+3] < 16 {
				continue
			}
			inked = true
			if at := paint.Pt((float32(i%side)+.5)/side, (float32(i/side)+.5)/side); !bounds.Holds(at) {
				t.Fatalf("%+v paints at %v", stamp, at)
			}
		}
		if !inked {
			t.Errorf("%+v paints nothing", stamp)
		}
	}
}
