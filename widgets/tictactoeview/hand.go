package tictactoeview

import (
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"madang/gamecore/tictactoe"
	"madang/widgets/internal/controls"
	"madang/widgets/internal/paint"
	"madang/widgets/internal/sound"
	"madang/widgets/tictactoeview/internal/board"
)

// bounce is how soon after a mark a tap is taken for a slip of the same hand.
const bounce = 200 * time.Millisecond

// mover is a game or a puzzle, as a hand knows it.
type mover interface {
	// Hurry shows at once all that is waiting to be shown.
	Hurry() bool
	// play plays a cell for the person in turn, and tells whether that was allowed.
	play(tictactoe.Cell) bool
}

// hand turns fingers and keys into cells. It implements board.Input.
type hand struct {
	*easel
	mover    mover
	markedAt time.Time
	// isAiming is set while a finger that came down in the lit board is still down.
	isAiming bool
}

func (h *hand) hasSlipped() bool { return h.env.Clock.Now().Sub(h.markedAt) < bounce }

func (h *hand) choose(cell tictactoe.Cell) {
	h.mover.Hurry()
	if played := h.mover.play(cell); played {
		h.markedAt = h.env.Clock.Now()
	}
}

func (h *hand) aim(cell tictactoe.Cell) {
	if cell != h.choice.Now().Cursor {
		h.choice.Change(func(c *board.Choice) { c.Cursor = cell })
	}
}

// pick chooses among the lit boards.
func (h *hand) pick(small int) {
	h.choice.Change(func(c *board.Choice) { c.Picked, c.Cursor = small, board.NoCell })
	h.env.Sound(sound.Tick)
}

// unpick gives the choice of board back, and tells whether one had been picked.
func (h *hand) unpick() bool {
	wasPicked := h.choice.Now().Picked != board.NoSmall
	h.choice.Change(func(c *board.Choice) { c.Picked = board.NoSmall })
	return wasPicked
}

// Tap implements board.Input.
func (h *hand) Tap(cell tictactoe.Cell) {
	h.mover.Hurry()
	if !h.hasSlipped() {
		h.choose(cell)
	}
}

// Press implements board.Input. In the lit board it aims, and in another that may be played in it picks that.
func (h *hand) Press(at paint.Point) {
	const reach = .04 // a finger on the lit board's edge means that board
	h.mover.Hurry()
	h.isAiming = false
	if h.hasSlipped() || !h.standing.Now().awaitsHand() {
		return
	}
	shown, under := h.picture(), third(at.Y)*3+third(at.X)
	switch lit := shown.Lit(); {
	case len(lit) == 1 && isNear(lit[0], at, reach):
		h.isAiming = true
		h.Slide(at)
	case slices.Contains(shown.Position.Lit(), under):
		h.pick(under)
	default:
		h.env.Sound(sound.Wall)
	}
}

// Slide implements board.Input. Far from the lit board it aims at nothing, so that a press can be taken back.
func (h *hand) Slide(at paint.Point) {
	const reach = .14
	shown := h.picture()
	lit := shown.Lit()
	if !h.isAiming || len(lit) != 1 {
		return
	}
	cell, found := shown.Position.Nearest(lit[0], at.X, at.Y)
	if !found || !isNear(lit[0], at, reach) {
		cell = board.NoCell
	}
	h.aim(cell)
}

// Lift implements board.Input.
func (h *hand) Lift() {
	if h.isAiming && h.picture().Aims() {
		h.choose(h.choice.Now().Cursor)
	}
	h.isAiming = false
}

// Cancel implements board.Input.
func (h *hand) Cancel() {
	h.isAiming = false
	h.aim(board.NoCell)
}

func third(fraction float32) int { return max(0, min(int(3*fraction), 2)) }

func isNear(small int, at paint.Point, reach float32) bool {
	centre := paint.Pt((float32(small%3)+.5)/3, (float32(small/3)+.5)/3)
	return paint.Centred(centre, 1./3, 1./3).Inset(-reach).Holds(at)
}

var arrows = map[fyne.KeyName][2]int{
	fyne.KeyLeft: {-1, 0}, fyne.KeyRight: {1, 0}, fyne.KeyUp: {0, -1}, fyne.KeyDown: {0, 1},
}

// key acts on the keys that play, and tells whether this was one.
func (h *hand) key(name fyne.KeyName) bool {
	arrow, isArrow := arrows[name]
	digit, notDigit := strconv.Atoi(string(name))
	switch confirm := controls.IsConfirm(name); {
	case isArrow, confirm && h.choice.Now().Cursor == board.NoCell:
		h.moveCursor(arrow[0], arrow[1])
	case confirm:
		h.choose(h.choice.Now().Cursor)
	case notDigit == nil && digit > 0:
		h.typeDigit(digit - 1)
	default:
		return false
	}
	return true
}

// moveCursor shows the keyboard's cursor, in the middle at first. It stays in a board that alone is lit.
func (h *hand) moveCursor(dx, dy int) {
	shown := h.picture()
	top, left, size := 0, 0, shown.Position.Size()
	if lit := shown.Lit(); len(lit) == 1 {
		top, left, size = lit[0]/3*3, lit[0]%3*3, 3
	}
	row, column := top+size/2, left+size/2
	if shown.Cursor != board.NoCell {
		row, column = shown.Position.Place(shown.Cursor)
		row, column = max(top, min(row+dy, top+size-1)), max(left, min(column+dx, left+size-1))
	}
	h.aim(shown.Position.CellAt(row, column))
}

// typeDigit names a cell of a 3×3 board, or where several are lit one of those.
func (h *hand) typeDigit(index int) {
	h.mover.Hurry()
	shown := h.picture()
	switch lit := shown.Lit(); {
	case !h.standing.Now().awaitsHand():
	case shown.Position.Size() == 3:
		h.choose(tictactoe.Cell(index))
	case len(lit) == 1:
		h.choose(tictactoe.UltimateCell(lit[0], index))
	case slices.Contains(lit, index):
		h.pick(index)
	}
}
