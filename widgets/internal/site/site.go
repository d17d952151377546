// Package site joins the window to the web page that it runs in: the page hands
// over fingers, typing, Back and links, and hears which screen is shown. The
// page's side is resources/packaging/web/site/program.js.
package site
