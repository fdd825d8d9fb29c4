package sprite

import (
	"fmt"
	"strconv"
	"strings"

	"vole/tools/asset"
	"vole/tools/asset/aseprite"
)

// SpellFrames writes a list of frames as ParseFrames reads it.
func SpellFrames(frames []int) string {
	var parts []string
	for len(frames) > 0 {
		length := 1
		if len(frames) > 1 && max(frames[1]-frames[0], frames[0]-frames[1]) == 1 {
			for length < len(frames) && frames[length]-frames[length-1] == frames[1]-frames[0] {
				length++
			}
		}
		part := strconv.Itoa(frames[0])
		if length > 1 {
			part += "-" + strconv.Itoa(frames[length-1])
		}
		parts, frames = append(parts, part), frames[length:]
	}
	return strings.Join(parts, ", ")
}

// ParseFrames reads a list of frames and runs of them, such as "0-3, 5", for a picture that has count.
func ParseFrames(text string, count int) (frames []int, err error) {
	err = fmt.Errorf("list frames from 0 to %d, as in 0-%[1]d or 0, %[1]d, 0", count-1)
	text = strings.NewReplacer(",", " ", " - ", "-", "–", "-").Replace(text)
	for part := range strings.FieldsSeq(text) {
		first, last, isRun := strings.Cut(part, "-")
		if !isRun {
			last = first
		}
		from, fromError := strconv.Atoi(first)
		to, toError := strconv.Atoi(last)
		if fromError != nil || toError != nil || min(from, to) < 0 || max(from, to) >= count || len(frames) > asset.MaxFrames {
			return nil, err
		}
		run := aseprite.Tag{From: min(from, to), To: max(from, to)}
		if from > to {
			run.Direction = aseprite.Reverse
		}
		frames = append(frames, run.Frames()...)
	}
	if frames == nil {
		return nil, err
	}
	return frames, nil
}
