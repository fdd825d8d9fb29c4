package kit

// Keep calls update on each item of a list, in order, and returns the list
// without those for which it reported false. It reuses the list's memory, so
// update must not append to the same list.
//
//	g.shots = kit.Keep(g.shots, (*shot).fly)
func Keep[T any](list []T, update func(*T) bool) []T {
	kept := list[:0]
	for i := range list {
		if update(&list[i]) {
			kept = append(kept, list[i])
		}
	}
	return kept
}
