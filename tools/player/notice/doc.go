// Package notice tells the user things in passing: in the window for a few
// seconds, and in the terminal, where they can be copied.
package notice
