//go:build !windows

package main

// alert does nothing: here an exported game's errors go to standard error.
func alert(error) {}
