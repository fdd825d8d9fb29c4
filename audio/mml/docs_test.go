package mml_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"vole/audio/mml"
)

func guide(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/sound.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func guideExamples(t testing.TB) (examples []string) {
	for _, match := range regexp.MustCompile("(?s)```mml\n(.*?)```").FindAllStringSubmatch(guide(t), -1) {
		examples = append(examples, match[1])
	}
	return examples
}

func TestGuideExamplesParseAndTheirVoicesEndTogether(t *testing.T) {
	examples := guideExamples(t)
	if len(examples) == 0 {
		t.Fatal("the guide has no examples")
	}
	for _, example := range examples {
		score, err := mml.Parse([]byte(example))
		if err != nil {
			t.Fatalf("%v in\n%s", err, example)
		}
		for _, voice := range score.Voices {
			if voice.Length != score.Length {
				t.Errorf("voice %q lasts %d pulses of %d", voice.Name, voice.Length, score.Length)
			}
		}
	}
}

func TestGuideListsEverySettingAndInstrument(t *testing.T) {
	text := strings.ReplaceAll(guide(t), "`", "")
	for _, s := range mml.Settings() {
		if row := fmt.Sprintf("| %s | %d to %d | %d | %s | %s |", s.Name, s.Min, s.Max, s.Default, s.Unit, s.Help); !strings.Contains(text, row) {
			t.Errorf("the guide lacks the row %s", row)
		}
	}
	for _, in := range mml.BuiltIn() {
		if !strings.Contains(text, " @"+in.Name+" ") {
			t.Errorf("the guide lacks @%s", in.Name)
		}
	}
}
