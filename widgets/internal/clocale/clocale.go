// Package clocale tells Fyne that the locale C.UTF-8 means English. Fyne logs
// three lines of error for it while its packages initialise, before main runs.
//
// Importing nothing but os is what makes this package initialise first.
package clocale

import "os"

func init() {
	for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		switch locale := os.Getenv(name); {
		case len(locale) > 1 && locale[:2] == "C.":
			_ = os.Setenv("LANGUAGE", "en") // at worst, the error is logged after all
			return
		case locale != "":
			return
		}
	}
}
