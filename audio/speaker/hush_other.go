//go:build windows || darwin

package speaker

func hushLibraries() {}
