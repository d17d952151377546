// Package apptest holds the tests of the app as a whole, with all its games.
package apptest
