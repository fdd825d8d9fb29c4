// Shapes runs the kinds of code that Straighten treats specially, and prints what they give.
package main

import (
	"iter"
	"math"
	"runtime"
	"strings"
)

func main() {
	for n := range 6 {
		println("goto", tangle(n, func() {}), tangle(n, runtime.Gosched))
	}
	println("resume", nested(), deep(20000))
	for _, x := range []int64{math.MinInt64, -7, 0, 7, math.MaxInt64} {
		for _, y := range []int64{-2, -1, 1, 3, math.MinInt64} {
			println("divide", divide(x, y, 1), divide(x, y, -1))
		}
	}
	for _, x := range []float64{-1, 0, 1, math.NaN()} {
		println("compare", compare(x, 0))
	}
	println("alias", alias(true), alias(false))
	println("bulk", moves(), structs(), equals())
	for i := range 5 {
		println("panic", fail(i, nil, &record{}))
	}
	println("collect", collect())
}

// tangle has a loop with two ways in, and can be switched inside it.
func tangle(n int, pause func()) (sum int) {
	if n%2 == 1 {
		goto second
	}
first:
	sum = sum*3 + n
	pause()
second:
	for i := range n {
		sum += i
	}
	n--
	if n > 0 {
		goto first
	}
	return sum
}

// nested is switched in the middle of loops, on both sides.
func nested() (sum int) {
	next, stop := iter.Pull(func(yield func(int) bool) {
		for i := 0; ; i++ {
			for j := range i {
				if j%2 == 0 && !yield(i*j) {
					return
				}
			}
		}
	})
	defer stop()
	for i := range 20 {
		for j := range 5 {
			if (i+j)%3 != 0 {
				n, _ := next()
				sum = sum*31 + n
			}
		}
	}
	return sum
}

// deep moves its stack, with pointers into it.
func deep(n int) int {
	var descend func(above *int, n int)
	descend = func(above *int, n int) {
		here := n
		if n > 0 {
			descend(&here, n-1)
		}
		*above += here % 7
	}
	sum := 0
	descend(&sum, n)
	return sum
}

//go:noinline
func divide(x, y, z int64) int64 { return x/y/(z/z*z) + x/-1 }

//go:noinline
func compare(x, y float64) (text string) {
	if !(x < y) {
		text += "a"
	}
	if x >= y || x != x {
		text += "b"
	}
	return text
}

type record struct {
	first, second int
	rest          [9]int
	odd           [5]byte
	next          *record
}

// alias changes a pointer in its frame through another.
//
//go:noinline
func alias(swap bool) int {
	pointers := [2]*record{{first: 1, second: 2}, {first: 30, second: 40}}
	which := &pointers[1]
	if swap {
		which = &pointers[0]
	}
	sum := pointers[0].first
	*which = pointers[1]
	return sum + pointers[0].second
}

func hash(sum uint32, data []byte) uint32 {
	for _, b := range data {
		sum = sum*31 + uint32(b)
	}
	return sum
}

// moves copies and clears every short length, overlapping both ways.
func moves() (sum uint32) {
	data := make([]byte, 200)
	for length := range 150 {
		for _, from := range []int{0, 9, 16, 17, 40} {
			for i := range data {
				data[i] = byte(i + 1)
			}
			copy(data[16:], data[from:from+length])
			sum = hash(sum, data)
			clear(data[from : from+length])
			sum = hash(sum, data)
		}
	}
	return sum
}

//go:noinline
func move[T any](to, from []T, i int) {
	var zero T
	to[i/2], from[i] = from[i], zero
}

func structs() (sum uint32) {
	odd, wide := make([][37]byte, 4), make([][128]byte, 4)
	for i := range 4 {
		copy(odd[i][:], strings.Repeat("vole", 10)[i:])
		copy(wide[i][:], strings.Repeat("burrow", 30)[i:])
	}
	move(odd, odd, 3)
	move(wide, wide, 2)
	for i := range 4 {
		sum = hash(hash(sum, odd[i][:]), wide[i][:])
	}
	return sum
}

func equals() (count int) {
	for length := range 30 {
		for differ := range 31 {
			other := []byte(strings.Repeat("x", 31))
			other[differ] = 'y'
			if string(other[:length]) == strings.Repeat("x", length) {
				count += differ
			}
		}
	}
	return count
}

// fail recovers, and returns the lines of the calls that panicked.
func fail(how int, missing, present *record) (lines int) {
	defer func() {
		print(recover().(error).Error(), " ")
		for skip := range 6 {
			_, _, line, _ := runtime.Caller(skip)
			lines = lines*1000 + line
		}
	}()
	for range 3 {
		switch how {
		case 0:
			present.first = missing.first
		case 1:
			present.first = present.next.second
		case 2:
			present.first = present.rest[how+7]
		case 3:
			present.first /= present.second
		default:
			defer func() { lines++ }()
			_ = any(present).(error)
		}
	}
	return 0
}

// collect writes pointers while the collector runs.
func collect() (sum int) {
	ring := make([]*record, 5000)
	for i := range 200000 {
		ring[i%len(ring)] = &record{first: i, next: ring[i*7%len(ring)]}
		if next := ring[i%len(ring)].next; next != nil {
			sum, next.next = sum+next.first, nil
		}
	}
	return sum
}
