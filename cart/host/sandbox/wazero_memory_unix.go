//go:build unix

package sandbox

import "syscall"

func reserve(size int) ([]byte, error) {
	return syscall.Mmap(-1, 0, size, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON)
}

func release(memory []byte) {
	_ = syscall.Munmap(memory) // it fails only for memory that reserve didn't give
}
