// Package web is the player's shell for a browser.
//
// The player is one WebAssembly program, built for GOOS=js from package program.
// It runs the .cart as a second module, as package sandbox describes. Package page
// wraps the two in a web page.
//
// The page's script is glue: it reports the browser's events and clocks, copies
// pixels and samples out of the program's memory, and reaches storage and
// downloads. The two meet through the global voleHost, whose type is Host in
// page/main.js. Run gives it the functions that the type Program there lists.
//
// All that this package imports must build from the standard library alone, and
// counts toward the size of every page.
package web
