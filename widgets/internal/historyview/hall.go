package historyview

import "fyne.io/fyne/v2"

// hallView lists the tournaments, of all the games together.
type hallView struct{ *model }

func newHall(m *model) view { return hallView{m} }

func (h hallView) content() fyne.CanvasObject { return h.hall() }
func (hallView) showVerdicts()                {}

// start reads them again, as one may have been played on since.
func (h hallView) start() { h.refill() }
