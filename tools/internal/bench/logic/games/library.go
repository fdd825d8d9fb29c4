package games

import (
	"encoding/json"
	"fmt"
	"strconv"
)

// Library returns programs that are not game logic, and show the worst case: the
// standard library's long chains of short calls. They have no twins in Lua.
func Library() []Program {
	return []Program{
		{"fmt", "30,000 calls of `fmt.Sprintf`", format},
		{"json", "3,000 structs to JSON and back", roundTrip},
	}
}

func format() (length int) {
	for i := range 30000 {
		length += len(fmt.Sprintf("score %06d x%v %.1f", i, i%7, float64(i)/3))
	}
	return length
}

func roundTrip() int {
	type monster struct {
		Name   string
		Health int
		Tags   []string
	}
	var written, read []monster
	for i := range 3000 {
		written = append(written, monster{"goblin " + strconv.Itoa(i), i, []string{"small", "green"}})
	}
	text, err := json.Marshal(written)
	if err != nil || json.Unmarshal(text, &read) != nil {
		return -1
	}
	return len(text) + len(read)
}
