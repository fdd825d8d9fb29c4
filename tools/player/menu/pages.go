package menu

import (
	"fmt"
	"slices"
	"strings"

	"vole/tools/player/settings"
	"vole/tools/player/vision"
)

const (
	narrow = 200
	wide   = 288
)

func (m *Menu) mainPage(contents Contents) *page {
	s := m.settings
	volume := percent("Volume", &s.Volume, 0)
	volume.rule = true
	last := m.actions(contents.Last)
	if len(last) > 0 {
		last[0].rule = true
	}
	meters := []row{volume}
	if !contents.FixedSpeed {
		meters = append(meters, percent("Game speed", &s.Speed, settings.MinSpeed))
	}
	return &page{title: contents.Title, width: narrow, rows: slices.Concat(m.actions(contents.First), meters, []row{
		m.link("Picture", narrow, m.pictureRows),
		m.link("Controls", wide, m.controlRows),
		m.link("Captures and hotkeys", wide, func() []row { return m.actions(contents.Hotkeys) }),
	}, last)}
}

func (m *Menu) pictureRows() []row {
	s := m.settings
	format := choice("Record as", &s.Recording, m.contents.Recordings)
	format.rule, format.value = true, func() string { return strings.ToUpper(s.Recording) }
	return []row{
		toggle("Full screen", &s.FullScreen),
		choice("Scaling", &s.Scaling, settings.Scalings()),
		toggle("CRT look", &s.CRT),
		choice("Colour blindness", (*string)(&s.Correction), vision.Corrections()),
		toggle("Limit flashes", &s.LimitFlashes),
		format,
		{
			label:  "Capture size",
			value:  func() string { return fmt.Sprintf("%d×", s.CaptureSize) },
			change: func(step int) { s.CaptureSize = cycle(s.CaptureSize-1, step, settings.MaxCaptureSize) + 1 },
		},
	}
}

func (m *Menu) actions(actions []Action) (rows []row) {
	for _, a := range actions {
		r := row{label: a.Label, key: a.Key}
		if a.Page != nil {
			r = m.link(a.Label, wide, func() []row { return m.actions(a.Page) })
		} else if a.Do != nil {
			r.choose = func() {
				m.Close()
				a.Do()
			}
		}
		rows = append(rows, r)
	}
	return rows
}

func (m *Menu) link(title string, width int, rows func() []row) row {
	return row{label: title, leads: true, choose: func() { m.push(&page{title: title, width: width, rows: rows()}) }}
}

func percent(label string, value *int, least int) row {
	return row{
		label:  label,
		value:  func() string { return fmt.Sprintf("%d%%", *value) },
		meter:  func() int { return *value },
		change: func(step int) { *value = min(max(*value+10*step, least), 100) },
	}
}

func toggle(label string, value *bool) row {
	return row{
		label:  label,
		value:  func() string { return map[bool]string{false: "Off", true: "On"}[*value] },
		change: func(int) { *value = !*value },
	}
}

func choice(label string, value *string, choices []string) row {
	return row{
		label:  label,
		value:  func() string { return capital(*value) },
		change: func(step int) { *value = choices[cycle(slices.Index(choices, *value), step, len(choices))] },
	}
}

func cycle(index, step, count int) int { return (index + step + count) % count }

// capital capitalises an ASCII word.
func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
