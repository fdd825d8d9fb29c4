package level

import "strings"

// find returns the first element of a list that has a name or, failing that, the
// first that has it in another letter case. nameOf gives an element's name, and
// whether it counts at all.
func find[T any](list []T, name string, nameOf func(*T) (string, bool)) (found T, ok bool) {
	for i := range list {
		own, counts := nameOf(&list[i])
		switch {
		case !counts:
		case own == name:
			return list[i], true
		case !ok && strings.EqualFold(own, name):
			found, ok = list[i], true
		}
	}
	return found, ok
}
