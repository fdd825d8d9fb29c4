package scene

import "testing"

func TestViewport(t *testing.T) {
	for _, test := range []struct {
		width, height int
		fitted        bool
		want          Rect
	}{
		{960, 720, false, Rect{0, 0, 960, 720}},
		{1920, 1080, false, Rect{320, 60, 1280, 960}},
		{1920, 1080, true, Rect{240, 0, 1440, 1080}},
		{700, 1000, true, Rect{0, 237, 700, 525}},
		{160, 500, false, Rect{0, 190, 160, 120}},
		{0, 0, false, Rect{0, 0, 1, 1}},
	} {
		s := Scene{Width: 320, Height: 240, Fitted: test.fitted}
		if got := s.Viewport(test.width, test.height); got != test.want {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

func TestLocateThroughBorders(t *testing.T) {
	s := Scene{Width: 320, Height: 240}
	viewport := s.Viewport(1920, 1080)
	for point, want := range map[[2]float64][2]int{
		{320, 60}: {0, 0}, {319.5, 59}: {-1, -1}, {1599.9, 1019.9}: {319, 239}, {1600, 1020}: {320, 240},
	} {
		if x, y := s.Locate(viewport, point[0], point[1]); [2]int{x, y} != want {
			t.Errorf("%v is at %d,%d; want %v", point, x, y, want)
		}
	}
}

func TestProject(t *testing.T) {
	s := Scene{Width: 320, Height: 240}
	got := s.Project(s.Viewport(1920, 1080), Layer{Place: Rect{10, 20, 64, 48}})
	if want := (Rect{360, 140, 256, 192}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
