//go:build peers

package main

func cartRows() []row { return nil }
