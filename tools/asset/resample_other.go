//go:build !amd64 || purego

package asset

func dotProducts(samples, weights []int16) (high, low int32) { return dotProductsGo(samples, weights) }
