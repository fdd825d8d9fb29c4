// Package web plays a cart in a browser.
//
// Cart, chips, pacing, input and the sound queue are one GOOS=js program, whose
// main is
//
//	func main() { web.Run(mygame.New) }
//
// Package page wraps that program in a web page. The page's script is glue: it
// reports the browser's events and clocks, and copies pixels and samples out
// of the program's memory. The two meet through the global voleHost, which Run
// calls with the functions that the script's Program type lists.
//
// A panic ends the program, and the page shows what Go printed.
package web
