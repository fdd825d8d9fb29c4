//go:build !purego

package asset

// dotProducts is dotProductsGo in SSE2, which every amd64 has.
//
//go:noescape
func dotProducts(samples, weights []int16) (high, low int32)
