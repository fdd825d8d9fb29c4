package sandbox_test

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"vole/cart/host/console"
	"vole/cart/host/state"
	"vole/machine"
)

func TestALoopOnTheClockDoesABoundedAndRepeatableAmountOfWork(t *testing.T) {
	play := func(sampler console.Sampler) int {
		c, printed := start(t, "budget", 0)
		c.(console.Sampled).SetSampler(sampler)
		mustRun(t, c, 3)
		passes, _ := strconv.Atoi(strings.TrimSpace(printed.String()))
		return passes
	}
	if passes := play(nil); passes < 5 || passes > 100 || play(func([]console.Frame, time.Duration) {}) != passes {
		t.Errorf("it made %d passes of a fifth of a million steps in 8 ms, or another number the second time", passes)
	}
}

func TestAHeapOf200MiBCanBeReplaced(t *testing.T) {
	program, _ := unruly()
	c, err := program.BootWith(console.Limit(t.Context(), 0), machine.Setup{Values: []string{"do=hoard"}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	mustRun(t, c, 4)
}

func TestASupervisorIsToldWhereAndWaitingIsNotTheCartsTime(t *testing.T) {
	program, _ := unruly()
	var told []console.Delay
	c, err := program.BootWith(func(d console.Delay) bool {
		if d.Tick != 2 {
			return false
		}
		told = append(told, d)
		time.Sleep(300 * time.Millisecond)
		return len(told) == 3
	}, machine.Setup{Values: []string{"do=loop"}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	if _, stopped := errors.AsType[*console.Fault](run(c, 3)); !stopped {
		t.Fatal("it wasn't stopped")
	}
	if last := told[2]; len(last.Calls) == 0 || last.Calls[0].Function != "(*game).Update" || last.Waited-last.Spent < 600*time.Millisecond {
		t.Errorf("it was told %+v", told)
	}
}

func TestAStartGetsSixTimesTheLimit(t *testing.T) {
	limit := console.Limit(context.Background(), console.TickLimit)
	if limit(console.Delay{Tick: console.Starting, Spent: 59 * time.Second}) || !limit(console.Delay{Tick: console.Starting, Spent: time.Minute}) ||
		limit(console.Delay{Spent: 9 * time.Second, Waited: time.Hour}) || !limit(console.Delay{Spent: 10 * time.Second}) {
		t.Error("the limits aren't 10 s and 60 s")
	}
}

func TestLookingAtTheFieldsLeavesTheRunAlone(t *testing.T) {
	plain, want := start(t, "library", 5)
	watched, got := start(t, "library", 5)
	var rows []state.Row
	for range 10 {
		mustRun(t, plain, 7)
		mustRun(t, watched, 7)
		var err error
		rows, err = watched.(console.Inspected).Fields([]string{"/hoard"})
		if err != nil {
			t.Fatal(err)
		}
	}
	if got.String() != want.String() || len(rows) != 5 || rows[0].Value != `"library"` || !strings.HasPrefix(rows[2].Value, "(102400) [0 0") {
		t.Errorf("the run differs, or the rows are wrong: %v", rows)
	}
	if _, err := watched.(console.Inspected).Export(state.Carrying); err == nil || err.Error() != "the game has goroutines" {
		t.Errorf("got %v", err)
	}
}
