// Package capture writes what a console shows and plays to files.
package capture

// bufferSize is how many bytes an encoder gathers before it writes.
const bufferSize = 256 << 10
