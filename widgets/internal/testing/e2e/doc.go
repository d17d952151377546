// Package e2e plays the built app in real windows. Its tests need the build tag
// e2e, Xvfb and xdotool: run them with make e2e.
package e2e
