//go:build !js

package yield

// ToBrowser does nothing outside a browser.
func ToBrowser() {}
