// The path is what lets this program import the phone driver's event types,
// which are internal to Fyne. go.work supplies Madang and its dependencies.
module fyne.io/fyne/v2/phonemonkey

go 1.24.0
