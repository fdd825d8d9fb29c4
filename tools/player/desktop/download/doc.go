// Package download fetches files from addresses that the user has given, and
// keeps them in a cache of bounded size.
//
// It contacts no other host: a redirect that leaves the host, or that goes from
// https to http, is refused with its destination named. A download ends if it
// stalls or passes its limit, and one that fails leaves the cache as it was.
package download
