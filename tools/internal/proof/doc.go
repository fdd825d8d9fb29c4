// Package proof holds the tests of what the whole project promises: the layout,
// the same run by every road, the formats that users store, and the docs.
package proof
