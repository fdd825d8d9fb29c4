package kit

import (
	"math"
	"testing"
)

func TestWholeNumberHelpers(t *testing.T) {
	for name, c := range map[string]struct{ got, want int }{
		"Int rounds down":           {(One * 7 / 4).Int(), 1},
		"Int rounds down below 0":   {(-One / 4).Int(), -1},
		"Int keeps a whole number":  {Fix(-3).Int(), -3},
		"Round goes to the nearest": {(-One * 7 / 4).Round(), -2},
		"Mul":                       {Fix(6).Mul(One * 2 / 3).Int(), 4},
		"Div":                       {Fix(6).Div(One * 2 / 3).Int(), 9},
		"Abs":                       {Abs(-4), 4},
		"Sign":                      {Sign(-One), -1},
		"Clamp":                     {Clamp(9, 0, 5), 5},
		"Approach steps":            {Approach(10, 0, 3), 7},
		"Approach stops":            {Approach(2, 0, 3), 0},
		"Wrap below 0":              {Wrap(-1, 8), 7},
		"Lerp halfway":              {Lerp(10, 20, 5, 10), 15},
		"Lerp before":               {Lerp(10, 20, -5, 10), 10},
		"Lerp in no time":           {Lerp(10, 20, 0, 0), 20},
		"Ease at the start":         {Ease(0, 80, 0, 10), 0},
		"Ease halfway":              {Ease(0, 80, 5, 10), 70},
		"Ease after":                {Ease(0, 80, 99, 10), 80},
		"Ease in no time":           {Ease(0, 80, 0, 0), 80},
		"Wave at its crest":         {Wave(25, 100, 15), 15},
		"Wave in its trough":        {Wave(-25, 100, 15), -15},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %d, want %d", name, c.got, c.want)
		}
	}
}

func TestSinAndCosFollowMath(t *testing.T) {
	for _, period := range []int{1, 7, 100, 360, 5000} {
		for step := -period; step <= 2*period; step++ {
			sin, cos := math.Sincos(2 * math.Pi * float64(step) / float64(period))
			gotSin, gotCos := Sin(step, period).Float(), Cos(step, period).Float()
			if math.Abs(gotSin-sin) > 0.003 || math.Abs(gotCos-cos) > 0.003 {
				t.Fatalf("step %d of %d: got %v, %v, want %v, %v", step, period, gotSin, gotCos, sin, cos)
			}
		}
	}
}

func TestVecApproachStopsOnItsTarget(t *testing.T) {
	v, target := At(0, 0), At(30, -40)
	for range 33 {
		v = v.Approach(target, One*3/2)
	}
	if v == target {
		t.Fatal("covered 50 pixels in 33 steps of 1.5")
	}
	v = v.Approach(target, One*3/2)
	if v != target {
		t.Fatalf("stopped at %v, want %v", v, target)
	}
	if got := (Vec{}).WithLength(One); got != (Vec{}) {
		t.Errorf("the zero Vec became %v", got)
	}
}
