//go:build !cgo && !windows && !darwin

package speaker

import (
	"errors"
	"io"
)

func openDevice(io.Reader) (device, error) {
	return nil, errors.New("this vole was built without cgo, which the sound device needs")
}
