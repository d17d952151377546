package platform

// SetAwake does nothing: the app's theme keeps the screen on. Fyne 2.8.1 would touch the window from
// another thread than Android's own, which can crash the app.
func SetAwake(bool) {}
